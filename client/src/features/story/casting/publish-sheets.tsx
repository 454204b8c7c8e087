import { Box, Flex, Text } from '@chakra-ui/react';
import { Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { count } from '../../../shared/format/text';
import { PublishDialog } from './publish-dialog';
import type { PublishSheetsFragment } from './publish-sheets.generated';
import { isDue, type ReleaseOutcome } from './release-outcome';
import { ReleaseReport } from './release-report';

export function PublishSheets({ event }: { event: PublishSheetsFragment }): ReactNode {
  const [outcome, setOutcome] = useState<ReleaseOutcome>();
  const cast = event.characters.filter(({ assignments }) => assignments?.length);
  const due = cast.filter((character) => isDue(character, 'FULL'));
  const whenNoneIsDue =
    cast.length > 0 ? 'Les fiches sont à jour' : 'Attribuez un rôle pour publier sa fiche';

  return (
    <>
      <Flex
        gap="3"
        px={{ base: '3', md: '4' }}
        py={{ base: '2', md: '4' }}
        align="center"
        justify="space-between"
        bg="bg.muted"
        rounded="l3"
      >
        <Box textStyle="sm">
          <Text fontWeight="semibold">
            {due.length > 0 ? `${count(due.length, 'fiche')} à publier` : whenNoneIsDue}
          </Text>
          <Text color="fg.muted">
            {count(cast.length, 'rôle attribué', 'rôles attribués')} sur {event.characters.length}
          </Text>
        </Box>
        <DialogButton
          px="3"
          variant={due.length > 0 ? 'solid' : 'outline'}
          dialog={(close) => <PublishDialog event={event} onDone={setOutcome} onClose={close} />}
        >
          <Send />
          <span>
            Publier
            <Text as="span" smDown={{ srOnly: true }}>
              {' '}
              les fiches
            </Text>
          </span>
        </DialogButton>
      </Flex>
      {outcome && <ReleaseReport eventId={event.id} outcome={outcome} />}
    </>
  );
}
