import { Pin, PinOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '../../../shared/action-button';
import { ROW } from '../looks';
import { useRefresh } from '../use-refresh';
import { usePinPlayerMutation, type PlaceFragment } from './places.generated';

export function PinButton({ place: { player, character } }: { place: PlaceFragment }): ReactNode {
  const pinnedId = player.pinned ? null : character?.id;
  const [pin] = usePinPlayerMutation();
  const refresh = useRefresh();
  if (pinnedId === undefined) return null;
  const label = player.pinned ? 'Désépingler' : 'Épingler';
  return (
    <ActionButton
      {...ROW}
      aria-label={`${label}\u00a0: ${player.name}`}
      colorPalette={player.pinned ? 'accent' : 'gray'}
      perform={() => pin({ variables: { registrationId: player.id, pinnedId } }).then(refresh)}
    >
      {player.pinned ? <PinOff /> : <Pin />}
      {label}
    </ActionButton>
  );
}
