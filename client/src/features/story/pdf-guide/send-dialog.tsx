import { Box, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ConfirmDialog } from '../../../shared/dialogs/confirm-dialog';
import { QueryResult } from '../../../shared/feedback/query-result';
import { count } from '../../../shared/format/text';
import { useReleaseSheetsMutation } from '../casting/publish-dialog.generated';
import { releaseOutcome, type ReleaseOutcome } from '../casting/release-outcome';
import {
  useSheetAddressesQuery,
  type GuidedCharacterFragment,
  type SheetAddressesQuery,
} from './pdf-guide.generated';

interface Props {
  eventId: string;
  due: GuidedCharacterFragment[];
  onDone: (outcome: ReleaseOutcome) => void;
  onClose: () => void;
}

/** Nothing for a writer who may not read addresses, nor for a child, whose parent gets the mail. */
function Address({ event, id }: SheetAddressesQuery & { id: string }): ReactNode {
  const person = event?.registrations?.find((one) => one.id === id);
  if (!person || !event?.viewerCan.manageRegistrations) return null;
  if (person.user.email) return <Text>{person.user.email}</Text>;
  return (
    person.isUnclaimed && <Text color="fg.error">Sans adresse e-mail&nbsp;: à lui remettre vous-même.</Text>
  );
}

/** Shows who gets which file, since a secret that was read cannot be taken back. */
export function SendDialog({ eventId, due, onDone, onClose }: Props): ReactNode {
  const [releaseSheets] = useReleaseSheetsMutation();
  const addresses = useSheetAddressesQuery({ variables: { eventId } });

  async function send(): Promise<void> {
    // Naming a sheet that cannot be published would refuse the others too.
    const sound = due.filter(({ sheetProblem }) => !sheetProblem);
    const characterIds = (sound.length > 0 ? sound : due).map(({ id }) => id);
    const { data } = await releaseSheets({ variables: { eventId, characterIds, stage: 'FULL' } });
    onDone(releaseOutcome(due, data?.publishSheets.characters ?? [], 'FULL'));
  }

  return (
    <ConfirmDialog
      question={`Envoyer ${count(due.length, 'fiche')}\u00a0?`}
      consequence="Chaque joueur ne pourra ouvrir que la sienne, avec tous ses secrets."
      confirmLabel="Envoyer"
      onConfirm={send}
      onClose={onClose}
    >
      <QueryResult query={addresses} of="des adresses">
        {({ event }) => (
          <Stack
            as="ul"
            aria-label="Destinataires"
            gap="0"
            divideY="1px"
            textStyle="sm"
            overflowWrap="anywhere"
          >
            {due.map(({ id, name, assignments, attachments }) => (
              <Box as="li" key={id} py="1.5">
                {assignments?.map(({ registration }) => (
                  <div key={registration.id}>
                    <Text fontWeight="semibold">{registration.user.displayName}</Text>
                    <Address event={event} id={registration.id} />
                  </div>
                ))}
                <Text color="fg.muted">
                  {attachments?.map((file) => file.name).join(', ') || `${name}, sans fichier`}
                </Text>
              </Box>
            ))}
          </Stack>
        )}
      </QueryResult>
    </ConfirmDialog>
  );
}
