import { Flex, Stack } from '@chakra-ui/react';
import { Download, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { DownloadButton } from '../../shared/download-button';
import { formatDay } from '../../shared/format/dates';
import { ButtonLink } from '../../shared/layout/button-link';
import type { HeldSheetFragment } from './held-sheet.generated';
import { isOnlyFiles } from './is-only-files';
import type { MySheetsFragment } from './my-sheets.generated';
import { anchorOfSheet } from './role-index';
import { SheetBook } from './sheet-book';
import { SheetChanges } from './sheet-changes';
import { useMarkSheetRead } from './use-mark-sheet-read';

/** A sheet in its player's hands: showing it counts as reading it. */
export function HeldSheet({
  sheet,
  event,
}: {
  sheet: HeldSheetFragment;
  event: MySheetsFragment;
}): ReactNode {
  useMarkSheetRead(sheet);
  return (
    <Stack
      id={anchorOfSheet(sheet)}
      tabIndex={-1}
      outline="none"
      gap="3"
      _print={{ display: 'block', breakAfter: 'page', _last: { breakAfter: 'auto' } }}
    >
      <Flex gap="2" wrap="wrap" _empty={{ display: 'none' }} _print={{ display: 'none' }}>
        {!isOnlyFiles(sheet) && (
          <DownloadButton path={`/downloads/sheets/${sheet.id}.pdf`} flexGrow={{ base: 1, sm: 0 }}>
            <Download />
            Télécharger le PDF
          </DownloadButton>
        )}
        {event.isWhoIsWhoOpen && event.viewerCanReadWhoIsWho && (
          <ButtonLink to={`/events/${event.id}/who-is-who`} variant="outline" flexGrow={{ base: 1, sm: 0 }}>
            <Users />
            Qui est qui
          </ButtonLink>
        )}
      </Flex>
      <SheetChanges sheet={sheet} />
      <SheetBook
        sheet={sheet}
        eventTitle={event.title}
        timeZone={event.timeZone}
        colophon={`Fiche confidentielle, remise le ${formatDay(sheet.publishedAt, event.timeZone)}.`}
      />
    </Stack>
  );
}
