import type { ButtonProps } from '@chakra-ui/react';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../../../../shared/dialogs/confirm-button';
import { count } from '../../../../../shared/format/text';
import { QUIET } from '../../../../../shared/layout/quiet-button';
import { useReview } from '../review-context';
import { idsOf } from './item-graph';

export function UndoAll({ acceptedCount, ...look }: ButtonProps & { acceptedCount: number }): ReactNode {
  const { graph, decide } = useReview();
  if (acceptedCount < 2) return null;
  return (
    <ConfirmButton
      {...QUIET}
      {...look}
      question={`Retirer ${count(acceptedCount, 'élément')} de l’histoire\u00a0?`}
      consequence="Ils redeviennent à relire, et les textes qu’ils remplaçaient reviennent. Ce qui a été modifié ou utilisé depuis reste en place."
      confirmLabel="Tout retirer"
      onConfirm={() => decide('undo', idsOf(graph.items.filter(({ state }) => state === 'ACCEPTED')))}
    >
      <Undo2 />
      Retirer tout ce qui est accepté
    </ConfirmButton>
  );
}
