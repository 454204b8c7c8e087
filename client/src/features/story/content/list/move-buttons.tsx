import { Box, IconButton, VisuallyHidden } from '@chakra-ui/react';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toFailure, type Failure } from '../../../../shared/api/failure';
import { FailureNotice } from '../../../../shared/feedback/notice';

interface Props {
  id: string;
  name: string;
  /** The items among which it moves, itself included. */
  siblings: { id: string }[];
  onReorder: (ids: string[]) => Promise<unknown>;
}

export function MoveButtons({ id, name, siblings, onReorder }: Props): ReactNode {
  const [state, setState] = useState<'idle' | 'moving' | 'moved'>('idle');
  const [failure, setFailure] = useState<Failure>();
  const index = siblings.findIndex((sibling) => sibling.id === id);
  const [above, below] = [siblings[index - 1], siblings[index + 1]];
  if (!above && !below) return null;

  function swap(ids: string[]): void {
    setState('moving');
    setFailure(undefined);
    onReorder(ids).then(
      () => setState('moved'),
      (error: unknown) => {
        setState('idle');
        setFailure(toFailure(error));
      },
    );
  }

  const moves = [
    { verb: 'Monter', icon: <ArrowUp />, ids: above && [id, above.id] },
    { verb: 'Descendre', icon: <ArrowDown />, ids: below && [below.id, id] },
  ];
  return (
    <>
      {moves.map(({ verb, icon, ids }) => (
        // A disabled button would lose the keyboard's focus on reaching the end of the list.
        <IconButton
          key={verb}
          aria-label={`${verb} ${name}`}
          aria-disabled={!ids}
          title={verb}
          variant="ghost"
          colorPalette="gray"
          onClick={() => ids && state !== 'moving' && swap(ids)}
        >
          {icon}
        </IconButton>
      ))}
      <VisuallyHidden aria-live="polite">
        {state === 'moved' && `Position ${index + 1} sur ${siblings.length}`}
      </VisuallyHidden>
      {failure && (
        <Box order="1" w="full" p="2">
          <FailureNotice failure={failure} />
        </Box>
      )}
    </>
  );
}
