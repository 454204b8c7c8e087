import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { CharacterScreen } from '../../features/story/characters/page/character-screen';
import { useEventId } from '../../shared/url/use-event-id';
import { ItemFrame } from './item-frame';

export default function CharacterPage(): ReactNode {
  const eventId = useEventId();
  const { characterId = '' } = useParams();
  return (
    <ItemFrame eventId={eventId} tab="characters" backLabel="Tous les personnages">
      <CharacterScreen key={characterId} eventId={eventId} id={characterId} />
    </ItemFrame>
  );
}
