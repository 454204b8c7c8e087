import { Badge, Flex, Heading } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { toast } from '../../../shared/feedback/toasts';
import { Detail, Details } from '../../../shared/layout/details';
import { Disclosure } from '../../../shared/layout/disclosure';
import { Panel } from '../../../shared/layout/panel';
import { Prose } from '../../../shared/layout/prose';
import { StoryItemActions } from '../story-item-actions';
import { useDeleteIntrigueMutation } from './intrigue-card.generated';
import { EditIntrigueDialog } from './intrigue-dialogs';
import type { CharacterNameFragment, IntrigueFormFragment } from './intrigue-dialogs.generated';

interface Props {
  intrigue: IntrigueFormFragment;
  characters: CharacterNameFragment[];
  canWrite: boolean;
}

export function IntrigueCard({ intrigue, characters, canWrite }: Props): ReactNode {
  const { id, title, description, resolution, parts } = intrigue;
  const [deleteIntrigue] = useDeleteIntrigueMutation({
    onCompleted: () => toast('Intrigue supprimée'),
  });
  return (
    <Panel gap="2">
      <Heading as="h3" size="lg">
        {title}
      </Heading>
      {description && <Prose text={description} fontSize="sm" color="fg.muted" />}
      <Flex gap="1.5" wrap="wrap">
        {parts.map(({ character }) => (
          <Badge key={character.id} whiteSpace="normal">
            {character.name}
          </Badge>
        ))}
      </Flex>
      <Disclosure summary="Voir détails">
        <Details>
          {parts.map(({ character, text }) => (
            <Detail key={character.id} label={`Ce que sait ${character.name}`}>
              <Prose text={text ?? '—'} />
            </Detail>
          ))}
          <Detail label="Résolution">
            <Prose text={resolution ?? '—'} />
          </Detail>
        </Details>
      </Disclosure>
      {canWrite && (
        <StoryItemActions
          name={title}
          editor={(close) => (
            <EditIntrigueDialog intrigue={intrigue} characters={characters} onClose={close} />
          )}
          deletionConsequence="Ses textes seront effacés. Ils disparaîtront des fiches à la prochaine publication."
          onDelete={() => deleteIntrigue({ variables: { id } })}
        />
      )}
    </Panel>
  );
}
