import { Box, Flex, Heading, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { capitalize } from '../../../shared/format/text';
import { formatZonedMoment } from '../../../shared/format/zoned-moment';
import { Panel } from '../../../shared/layout/panel';
import { QUIET } from '../../../shared/layout/quiet-button';
import { SHEET_STAGES } from '../../../shared/sheet-stages';
import { useCancelSheetReleaseMutation, type SheetReleasesFragment } from './sheet-releases.generated';

export function SheetReleases({
  event,
  canWrite,
}: {
  event: SheetReleasesFragment;
  canWrite: boolean;
}): ReactNode {
  const [cancelRelease] = useCancelSheetReleaseMutation();
  if (!event.sheetReleases?.length) return null;
  return (
    <Panel gap="2">
      <Heading as="h3" size="md">
        Publications programmées
      </Heading>
      <ul>
        {event.sheetReleases.map(({ id, at, stage, characters }) => {
          const moment = formatZonedMoment(at, event.timeZone);
          return (
            <Flex as="li" key={id} gap="2" py="1" align="center">
              <Box flex="1" minW="0" textStyle="sm">
                <Text fontWeight="semibold">{capitalize(moment)}</Text>
                <Text color="fg.muted" lineClamp="3">
                  {SHEET_STAGES[stage].label} ·{' '}
                  {characters?.map(({ name }) => name).join(', ') ?? 'Tous les rôles'}
                </Text>
              </Box>
              {canWrite && (
                <ConfirmButton
                  {...QUIET}
                  me="-3"
                  aria-label={`Annuler la publication du ${moment}`}
                  question="Annuler cette publication&nbsp;?"
                  consequence={`Rien ne partira le ${moment}.`}
                  confirmLabel="Annuler la publication"
                  onConfirm={() => cancelRelease({ variables: { id } })}
                >
                  Annuler
                </ConfirmButton>
              )}
            </Flex>
          );
        })}
      </ul>
    </Panel>
  );
}
