import { Box, Stack, Text, VStack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { AttachmentRow } from '../../shared/attachments/attachment-row';
import { StoryText } from '../../shared/story-text/story-text';
import { Chapter, Ornament, Passages } from './book-parts';
import { FactionsChapter, RelationshipsChapter } from './book-ties';
import { HandoutsChapter } from './handouts/handouts-chapter';
import { byLatestReveal } from './handouts/by-latest-reveal';
import { isOnlyFiles } from './is-only-files';
import type { SheetBookFragment } from './sheet-book.generated';
import { TitlePage } from './title-page';

const dropCap = {
  '& > * > p:first-of-type::first-letter': {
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
  /** The book's last line. */
  colophon: string;
}

export function SheetBook({ sheet, eventTitle, timeZone, colophon }: Props): ReactNode {
  const given = sheet.handouts.filter(({ revealedAt }) => !revealedAt);
  const place = { sheetId: sheet.id, timeZone };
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
      _print={{ p: '0', border: 'none', outline: 'none', fontSize: '12pt' }}
    >
      <TitlePage sheet={sheet} eventTitle={eventTitle} />
      {sheet.stage === 'TEASER' && (
        <Text
          mt="8"
          py="3"
          borderYWidth="1px"
          borderColor="accent.border"
          textAlign="center"
          hyphens="manual"
        >
          <strong>Ceci n’est qu’un avant-goût</strong>, pour préparer votre costume. La suite de votre fiche
          viendra plus tard.
        </Text>
      )}
      <HandoutsChapter title="Révélé en jeu" handouts={byLatestReveal(sheet.handouts)} {...place} />
      {sheet.background && (
        <Chapter title="Votre histoire">
          <StoryText text={sheet.background} css={dropCap} />
        </Chapter>
      )}
      <Passages title="Vos motivations" texts={sheet.motivations} />
      <FactionsChapter factions={sheet.factions} />
      <RelationshipsChapter relationships={sheet.relationships} />
      <Passages title="Vos secrets" texts={sheet.secrets} />
      <Passages title="Vos intrigues" texts={sheet.intrigueTexts} />
      {sheet.costume && (
        <Chapter title="Votre costume">
          <StoryText text={sheet.costume} />
        </Chapter>
      )}
      <FilesChapter sheet={sheet} />
      <HandoutsChapter
        title="Entre vos mains"
        handouts={given.filter(({ isCommon }) => !isCommon)}
        {...place}
      />
      <HandoutsChapter
        title="Documents communs"
        handouts={given.filter(({ isCommon }) => isCommon)}
        {...place}
      />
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
        <p>{colophon}</p>
      </VStack>
    </Box>
  );
}

function FilesChapter({ sheet }: Pick<Props, 'sheet'>): ReactNode {
  if (sheet.attachments.length === 0) return null;
  const isAll = isOnlyFiles(sheet);
  return (
    <Chapter title={isAll ? 'Votre fiche' : 'Vos documents'}>
      {isAll && (
        <Text mb="4" textAlign="center">
          Téléchargez-la pour découvrir votre rôle.
        </Text>
      )}
      <Stack as="ul" gap="2">
        {sheet.attachments.map((attachment) => (
          <AttachmentRow key={attachment.id} attachment={attachment} />
        ))}
      </Stack>
    </Chapter>
  );
}
