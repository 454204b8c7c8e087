import { useApolloClient } from '@apollo/client/react';
import { Box, IconButton, VisuallyHidden } from '@chakra-ui/react';
import { ArrowDown, ArrowDownToLine, ArrowUp, ArrowUpToLine } from 'lucide-react';
import { useLayoutEffect, useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import { toFailure, type Failure } from '../api/failure';
import { FailureNotice } from '../feedback/notice';
import { createStore } from '../store';
import { useEventId } from '../url/use-event-id';
import { queueMove } from './queue-move';

interface Props {
  /** By default, the route's. */
  eventId?: string;
  id: string;
  name: string;
  /** The items among which it moves, itself included. */
  siblings: { id: string }[];
  onReorder: (ids: string[]) => Promise<unknown>;
}

// Outside the component: an item that leaves for another page of its list comes back as a new one.
const refusals = createStore<Record<string, Failure>>({});

export function MoveButtons({ eventId: givenEventId, id, name, siblings, onReorder }: Props): ReactNode {
  const { cache } = useApolloClient();
  const eventId = useEventId(givenEventId);
  const [hasMoved, setHasMoved] = useState(false);
  const failure = useSyncExternalStore(refusals.subscribe, () => refusals.get()[id]);
  const pressed = useRef<{ button: Element; top: number }>(undefined);
  const all = siblings.map((sibling) => sibling.id);
  const index = all.indexOf(id);
  const [above, below] = [all.slice(0, index), all.slice(index + 1)];

  // The page follows the item, so that the next press finds the same button under the finger.
  useLayoutEffect(() => {
    if (!pressed.current) return;
    const { button, top } = pressed.current;
    scrollBy({ top: button.getBoundingClientRect().top - top, behavior: 'instant' });
    pressed.current = undefined;
  }, [index]);

  if (all.length < 2) return null;

  function move(ids: string[], button: Element): void {
    pressed.current = { button, top: button.getBoundingClientRect().top };
    setHasMoved(true);
    refusals.set({});
    queueMove(cache, eventId, ids, onReorder).catch((error: unknown) =>
      refusals.set({ [id]: toFailure(error) }),
    );
  }

  const moves = [
    { label: 'Mettre en premier', Icon: ArrowUpToLine, ids: [id, ...above], isLeap: true },
    { label: 'Monter', Icon: ArrowUp, ids: [id, ...above.slice(-1)] },
    { label: 'Descendre', Icon: ArrowDown, ids: [...below.slice(0, 1), id] },
    { label: 'Mettre en dernier', Icon: ArrowDownToLine, ids: [...below, id], isLeap: true },
  ].filter(({ isLeap }) => !isLeap || all.length > 3);
  return (
    <>
      {moves.map(({ label, Icon, ids }) => (
        // A disabled button would lose the keyboard's focus on reaching the end of the list.
        <IconButton
          key={label}
          aria-label={`${label} ${name}`}
          aria-disabled={ids.length < 2}
          title={label}
          variant="ghost"
          colorPalette="gray"
          onClick={({ currentTarget }) => ids.length > 1 && move(ids, currentTarget)}
        >
          <Icon />
        </IconButton>
      ))}
      <VisuallyHidden aria-live="polite">
        {hasMoved && `Position ${index + 1} sur ${all.length}`}
      </VisuallyHidden>
      {failure && (
        <Box order="1" w="full" p="2">
          <FailureNotice failure={failure} />
        </Box>
      )}
    </>
  );
}
