import { Box, Flex, Heading, Text } from '@chakra-ui/react';
import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { toast } from '../../../shared/feedback/toasts';
import { Detail, Details } from '../../../shared/layout/details';
import { Disclosure } from '../../../shared/layout/disclosure';
import { Panel } from '../../../shared/layout/panel';
import { Prose } from '../../../shared/layout/prose';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { AssignDialog } from '../casting/assign-dialog';
import { CharacterPlayer } from '../casting/character-player';
import { StoryItemActions } from '../story-item-actions';
import { useDeleteCharacterMutation, type CharacterCardFragment } from './character-card.generated';
import { EditCharacterDialog } from './character-dialogs';

interface Props {
  eventId: string;
  character: CharacterCardFragment;
  canWrite: boolean;
}

export function CharacterCard({ eventId, character, canWrite }: Props): ReactNode {
  const { id, name, description } = character;
  const [deleteCharacter] = useDeleteCharacterMutation({
    onCompleted: () => toast('Personnage supprimé'),
  });
  return (
    <Panel gap="2">
      <Flex gap="3" justify="space-between" align="start">
        <Heading as="h3" size="lg">
          {name}
        </Heading>
        {character.isPublic && <StatusBadge label="Public" color="gray" />}
      </Flex>
      {description && <Prose text={description} fontSize="sm" color="fg.muted" />}
      <CharacterPlayer character={character} />
      <Disclosure summary="Voir détails">
        <HiddenStory character={character} />
      </Disclosure>
      {canWrite && (
        <StoryItemActions
          name={name}
          editor={(close) => <EditCharacterDialog character={character} onClose={close} />}
          deletionConsequence="Son histoire, ses secrets et ses relations seront effacés, et sa fiche retirée à son interprète."
          onDelete={() => deleteCharacter({ variables: { id } })}
        >
          <DialogButton
            aria-label={`Attribuer ${name}`}
            variant="outline"
            px="3"
            dialog={(close) => <AssignDialog eventId={eventId} character={character} onClose={close} />}
          >
            <UserPlus />
            Attribuer
          </DialogButton>
        </StoryItemActions>
      )}
    </Panel>
  );
}

function HiddenStory({ character }: Pick<Props, 'character'>): ReactNode {
  const { background, secrets, intrigues } = character;
  return (
    <Details>
      <Detail label="Histoire personnelle">
        <Prose text={background ?? '—'} />
      </Detail>
      <Detail label="Secrets">
        <Bullets texts={secrets ?? []} />
      </Detail>
      <Detail label="Intrigues">
        <Bullets texts={intrigues?.map(({ title }) => title) ?? []} />
      </Detail>
    </Details>
  );
}

function Bullets({ texts }: { texts: string[] }): ReactNode {
  if (texts.length === 0) return '—';
  return (
    <Box as="ul" ps="5" listStyleType="disc">
      {texts.map((text, index) => (
        <Text as="li" key={index} whiteSpace="pre-line">
          {text}
        </Text>
      ))}
    </Box>
  );
}
