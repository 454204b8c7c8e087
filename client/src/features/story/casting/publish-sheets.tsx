import { Box, Flex, Text } from '@chakra-ui/react';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { toast } from '../../../shared/feedback/toasts';
import { count } from '../../../shared/format/text';
import { useReleaseSheetsMutation, type PublishSheetsFragment } from './publish-sheets.generated';

export function PublishSheets({ event }: { event: PublishSheetsFragment }): ReactNode {
  const [publishSheets] = useReleaseSheetsMutation({
    onCompleted: () => toast('Fiches publiées'),
  });
  const cast = event.characters.filter(({ assignments }) => assignments?.length);
  const due = cast
    .flatMap(({ assignments }) => assignments ?? [])
    .filter(({ sheetStatus }) => sheetStatus !== 'PUBLISHED');
  const whenNoneIsDue =
    cast.length > 0 ? 'Les fiches sont à jour' : 'Attribuez un rôle pour publier sa fiche';

  return (
    <Flex gap="3" p="4" align="center" justify="space-between" wrap="wrap" bg="bg.muted" rounded="l3">
      <Box textStyle="sm">
        <Text fontWeight="semibold">
          {due.length > 0 ? `${count(due.length, 'fiche')} à publier` : whenNoneIsDue}
        </Text>
        <Text color="fg.muted">
          {count(cast.length, 'rôle attribué', 'rôles attribués')} sur {event.characters.length}
        </Text>
      </Box>
      {due.length > 0 && (
        <ConfirmButton
          question="Publier les fiches&nbsp;?"
          consequence="Chaque interprète dont la fiche est nouvelle ou modifiée recevra un e-mail et pourra la lire aussitôt, secrets compris."
          confirmLabel="Publier"
          onConfirm={() => publishSheets({ variables: { eventId: event.id } })}
        >
          <Send />
          Publier les fiches
        </ConfirmButton>
      )}
    </Flex>
  );
}
