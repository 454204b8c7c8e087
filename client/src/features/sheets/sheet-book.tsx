import { Box, Heading, Text, VStack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatDay } from '../../shared/format/dates';
import { Prose } from '../../shared/layout/prose';
import { Chapter, Ornament, Passages } from './book-parts';
import { FactionsChapter, RelationshipsChapter } from './book-ties';
import type { SheetBookFragment } from './sheet-book.generated';
import { useMarkSheetRead } from './use-mark-sheet-read';

const dropCap = {
  '& p:first-of-type::first-letter': {
    float: 'left',
    mr: '2',
    pt: '1.5',
    fontFamily: 'heading',
    fontSize: '3.3em',
    lineHeight: '0.85',
    color: 'accent.fg',
  },
};

interface Props {
  sheet: SheetBookFragment;
  eventTitle: string;
  timeZone: string;
}

export function SheetBook({ sheet, eventTitle, timeZone }: Props): ReactNode {
  useMarkSheetRead(sheet);
  return (
    <Box
      as="article"
      px={{ base: '6', md: '16' }}
      py={{ base: '10', md: '16' }}
      bg="bg.panel"
      borderWidth="1px"
      rounded="sm"
      shadow="md"
      outline="1px solid {colors.border}"
      outlineOffset="-9px"
      fontFamily="book"
      fontSize={{ base: '1.0625rem', md: '1.1875rem' }}
      hyphens="auto"
      _print={{
        p: '0',
        border: 'none',
        outline: 'none',
        fontSize: '12pt',
        breakAfter: 'page',
        _last: { breakAfter: 'auto' },
      }}
    >
      <VStack as="header" gap="4" textAlign="center" hyphens="manual">
        <Text fontFamily="heading" textStyle="xs" letterSpacing="widest" color="fg.muted">
          {eventTitle}
        </Text>
        <Heading as="h1" size={{ base: '3xl', md: '5xl' }}>
          {sheet.name}
        </Heading>
        <Ornament />
        {sheet.description && <Prose text={sheet.description} fontStyle="italic" color="fg.muted" />}
      </VStack>
      {sheet.background && (
        <Chapter title="Votre histoire">
          <Prose text={sheet.background} css={dropCap} />
        </Chapter>
      )}
      <FactionsChapter factions={sheet.factions} />
      <RelationshipsChapter relationships={sheet.relationships} />
      <Passages title="Vos secrets" texts={sheet.secrets} />
      <Passages title="Vos intrigues" texts={sheet.intrigueTexts} />
      <VStack
        as="footer"
        mt="12"
        gap="3"
        textAlign="center"
        textStyle="sm"
        fontStyle="italic"
        color="fg.muted"
      >
        <Ornament />
        <p>Fiche confidentielle, remise le {formatDay(sheet.publishedAt, timeZone)}.</p>
      </VStack>
    </Box>
  );
}
