import { Box, Button } from '@chakra-ui/react';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { StoryText } from './story-text';

const LONG = 450;

// Its headings must not outweigh the title of the card that holds it.
const IN_A_CARD = { '&& :is(h2, h3, h4, h5, h6)': { fontSize: '0.9em' } };

const FOLDED = {
  '@media screen': {
    maxH: '36',
    overflow: 'clip',
    maskImage: 'linear-gradient(black 60%, transparent)',
  },
};

/** A long text shows its first lines until it is asked for. It prints whole. */
export function FoldedText({ text, name }: { text: string; name: string }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  if (text.length <= LONG) return <StoryText text={text} css={IN_A_CARD} />;

  function fold(): void {
    setIsOpen(false);
    // Or the reader would be left far below it.
    requestAnimationFrame(() => frame.current?.scrollIntoView({ block: 'nearest' }));
  }

  const label = isOpen ? 'Replier' : 'Lire la suite';
  return (
    <Box ref={frame}>
      {/* The keyboard may reach a link in the hidden part. */}
      <StoryText text={text} css={[IN_A_CARD, isOpen ? {} : FOLDED]} onFocus={() => setIsOpen(true)} />
      <Button
        variant="ghost"
        px="2"
        mx="-2"
        fontFamily="body"
        aria-expanded={isOpen}
        aria-label={`${label}\u00a0: ${name}`}
        onClick={isOpen ? fold : () => setIsOpen(true)}
        _print={{ display: 'none' }}
      >
        {isOpen ? <ChevronUp /> : <ChevronDown />}
        {label}
      </Button>
    </Box>
  );
}
