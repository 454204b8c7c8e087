import { Box, Button, Flex, IconButton, Text } from '@chakra-ui/react';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { listOf, quote } from '../../../shared/format/text';
import { goTo } from '../../../shared/layout/go-to';
import type { SheetBookFragment } from '../sheet-book.generated';
import { byLatestReveal } from './by-latest-reveal';
import { anchorOf } from './handouts-chapter';

/** Tells of what arrives while the page is open, wherever the reader has scrolled to. */
export function RevealNews({ sheets }: { sheets: SheetBookFragment[] }): ReactNode {
  const reveals = sheets.flatMap(({ id, handouts }) =>
    byLatestReveal(handouts).map((handout) => ({
      // Not the sheet's id, which changes with each version.
      key: `${handout.documentId} ${handout.revealedAt}`,
      anchor: anchorOf(id, handout),
      title: handout.title,
    })),
  );
  const keys = reveals.map(({ key }) => key);
  const [known, setKnown] = useState(keys);
  const news = reveals.filter(({ key }) => !known.includes(key));
  const [first] = news;

  function read(anchor: string): void {
    setKnown(keys);
    goTo(anchor);
  }

  return (
    <Box aria-live="polite" pos="fixed" top="16" insetX="3" zIndex="sticky" _print={{ display: 'none' }}>
      {first && (
        <Flex
          maxW="lg"
          mx="auto"
          p="2"
          ps="4"
          gap="2"
          align="center"
          bg="bg.panel"
          borderWidth="2px"
          borderColor="accent.solid"
          rounded="l3"
          shadow="lg"
        >
          <Text flex="1" minW="0" textStyle="sm">
            Vous venez de recevoir{' '}
            <strong>{listOf([...new Set(news.map(({ title }) => quote(title)))])}</strong>.
          </Text>
          <Button onClick={() => read(first.anchor)}>Lire</Button>
          <IconButton aria-label="Fermer" variant="ghost" colorPalette="gray" onClick={() => setKnown(keys)}>
            <X />
          </IconButton>
        </Flex>
      )}
    </Box>
  );
}
