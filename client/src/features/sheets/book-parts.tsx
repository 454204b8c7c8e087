import { Box, chakra, Heading } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { StoryText } from '../../shared/story-text/story-text';

export function Ornament(): ReactNode {
  return (
    <chakra.svg aria-hidden viewBox="0 0 120 12" w="32" color="accent.fg" fill="currentColor">
      <path d="M0 6l48-.8v1.6zM120 6l-48-.8v1.6zM60 0l6 6-6 6-6-6z" />
    </chakra.svg>
  );
}

/** A text that presents someone, set apart from the story. */
export function Aside({ text }: { text: string }): ReactNode {
  return <StoryText text={text} maxW="full" fontStyle="italic" color="fg.muted" />;
}

export function Chapter({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Box as="section" mt="10">
      <Heading mb="4" size="lg" textAlign="center" letterSpacing="wide" color="accent.fg" breakAfter="avoid">
        {title}
      </Heading>
      {children}
    </Box>
  );
}

/** A chapter of numbered passages, left out when there is none. */
export function Passages({ title, texts }: { title: string; texts: string[] }): ReactNode {
  if (texts.length === 0) return null;
  return (
    <Chapter title={title}>
      <Box as="ol" ps="8" spaceY="4" listStyleType="upper-roman">
        {texts.map((text, index) => (
          <Box as="li" key={index} ps="1" _marker={{ fontFamily: 'heading', color: 'accent.fg' }}>
            <StoryText text={text} />
          </Box>
        ))}
      </Box>
    </Chapter>
  );
}
