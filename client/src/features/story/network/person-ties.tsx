import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { Pencil, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { ErrorState } from '../../../shared/feedback/error-state';
import { count } from '../../../shared/format/text';
import { QUIET } from '../../../shared/layout/quiet-button';
import { StoryText } from '../../../shared/story-text/story-text';
import { EditRelationshipDialog, NewRelationshipDialog } from '../relationships/relationship-dialogs';
import { useTieTextsQuery } from './person-ties.generated';
import { tieLabel, TieMark } from './tie-look';
import { involves, otherEnd, type Person, type Web } from './web';

interface Props {
  eventId: string;
  person: Person;
  web: Web;
  canWrite: boolean;
}

/** All the relationships of one character, whatever the filters. */
export function PersonTies({ eventId, person, web, canWrite }: Props): ReactNode {
  const ties = web.ties.filter((tie) => involves(tie, person.id));
  const { data, error, refetch } = useTieTextsQuery({ variables: { eventId } });
  const factions = person.factions.map(({ name, isSecret }) => (isSecret ? `${name} (en secret)` : name));
  return (
    <>
      <Text role="status" textStyle="sm" color="fg.muted">
        {[
          ties.length > 0 ? `${count(ties.length, 'relation')} en tout` : 'Aucune relation',
          ...factions,
        ].join(' · ')}
      </Text>
      <Stack as="ul" aria-label={`Relations\u00a0: ${person.name}`} gap="0" _empty={{ display: 'none' }}>
        {ties.map((tie) => {
          const name = web.people.find(({ id }) => id === otherEnd(tie, person.id))?.name;
          const texts = data?.event?.relationships?.find(({ id }) => id === tie.id);
          const text = tie.characterA.id === person.id ? texts?.textA : texts?.textB;
          return (
            <Flex as="li" key={tie.id} gap="2.5" py="2" align="center" borderTopWidth="1px">
              <TieMark type={tie.type} isSecret={tie.isSecret} />
              <Box flex="1" minW="0" textStyle="sm">
                <Text fontWeight="semibold">{name}</Text>
                <Text color="fg.muted">{tieLabel(tie)}</Text>
                {text && <StoryText text={text} color="fg.muted" />}
              </Box>
              {canWrite && (
                <DialogButton
                  {...QUIET}
                  aria-label={`Modifier la relation avec ${name}`}
                  title="Modifier"
                  me="-2"
                  dialog={(close) => <EditRelationshipDialog id={tie.id} onClose={close} />}
                >
                  <Pencil />
                </DialogButton>
              )}
            </Flex>
          );
        })}
      </Stack>
      {error && <ErrorState error={error} onRetry={() => void refetch().catch(() => undefined)} />}
      {canWrite && (
        <DialogButton
          variant="outline"
          dialog={(close) => (
            <NewRelationshipDialog eventId={eventId} characterAId={person.id} onClose={close} />
          )}
        >
          <Plus />
          Ajouter une relation
        </DialogButton>
      )}
    </>
  );
}
