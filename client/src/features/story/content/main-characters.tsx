import { Box, Link } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { Link as RouterLink, useNavigate } from 'react-router-dom';
import { quote } from '../../../shared/format/text';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Detail, Details } from '../../../shared/layout/details';
import { Section } from '../../../shared/layout/section';
import { StoryText } from '../../../shared/story-text/story-text';
import { agree } from '../characters/agree';
import { CreateCharacterDialog } from '../characters/character-dialogs';
import { UndoBar } from '../undo/undo-bar';
import { useDeletions } from '../undo/use-deletions';
import {
  useDeleteMainCharacterMutation,
  useReorderMainCharactersMutation,
  useRestoreMainCharacterMutation,
  type MainCharactersFragment,
} from './characters-section.generated';
import { AddButton } from '../../../shared/items/add-button';
import { ItemActions } from '../../../shared/items/item-actions';
import { ItemList } from '../../../shared/items/item-list';
import { ItemTitle } from '../../../shared/items/item-title';

const TITLE = 'Personnages principaux';
/** The others are in the workshop's list, which has pages and a search. */
const MOST_SHOWN = 20;

export function MainCharacters({ event }: { event: MainCharactersFragment }): ReactNode {
  const { id: eventId, viewerCan } = event;
  const main = event.characters.filter(({ importance }) => importance === 'MAIN');
  const workshop = `/events/${eventId}/characters`;
  const navigate = useNavigate();
  const [isAdding, setIsAdding] = useState(false);
  const [reorder] = useReorderMainCharactersMutation();
  const [deleteCharacter] = useDeleteMainCharacterMutation();
  const [restore] = useRestoreMainCharacterMutation();
  const deletions = useDeletions((id) => restore({ variables: { eventId, id } }));

  async function remove(id: string, name: string): Promise<void> {
    await deleteCharacter({ variables: { id } });
    deletions.add({
      id,
      message: `Vous avez supprimé ${quote(name)}. Si ce rôle était attribué, il ne l’est plus.`,
    });
  }

  return (
    <Section
      title={TITLE}
      actions={viewerCan.writeStory && <AddButton what="un personnage" onClick={() => setIsAdding(true)} />}
    >
      <ItemList
        label={TITLE}
        items={main.slice(0, MOST_SHOWN)}
        empty="Aucun personnage principal. Ce sont eux qui portent l’histoire."
      >
        {({ id, name, description, motivations, isGenerated }) => (
          <>
            <ItemTitle isGenerated={isGenerated}>
              <Link asChild color="inherit">
                <RouterLink to={`${workshop}/${id}`}>{name}</RouterLink>
              </Link>
            </ItemTitle>
            {description && <StoryText text={agree(description, id, event.characters)} />}
            {motivations?.[0] && (
              <Details>
                <Detail label="Motivations">
                  <Box as="ul" ps="5" listStyleType="disc">
                    {motivations.slice(0, 2).map((motivation, index) => (
                      <li key={index}>
                        <StoryText text={agree(motivation, id, event.characters)} />
                      </li>
                    ))}
                  </Box>
                </Detail>
              </Details>
            )}
            {viewerCan.writeStory && (
              <ItemActions
                id={id}
                name={name}
                siblings={main}
                onReorder={(ids) => reorder({ variables: { eventId, ids } })}
                onEdit={() => void navigate(`${workshop}/${id}`)}
                onDelete={() => remove(id, name)}
              />
            )}
          </>
        )}
      </ItemList>
      <ButtonLink to={workshop} variant="subtle" alignSelf={{ md: 'start' }}>
        {main.length > MOST_SHOWN ? 'Voir la suite dans l’atelier' : 'Tous les personnages dans l’atelier'}
      </ButtonLink>
      <UndoBar deletions={deletions} />
      {isAdding && <CreateCharacterDialog eventId={eventId} onClose={() => setIsAdding(false)} />}
    </Section>
  );
}
