import type { StatusLook } from '../../../../../shared/layout/status-badge';
import { isPending } from '../decisions/item-graph';
import type { ReviewedItemFragment } from '../review.generated';

/** What a folded card must tell. Nothing, for a new item that only waits to be read. */
export function statusOf(item: ReviewedItemFragment, children: ReviewedItemFragment[]): StatusLook | null {
  const waiting = children.filter(isPending).length;
  if (item.state === 'REJECTED') return { label: 'Écarté', color: 'gray' };
  if (item.state === 'ACCEPTED')
    return { label: waiting > 0 ? `Accepté, ${waiting} à relire` : 'Accepté', color: 'green' };
  if (item.isRewriting) return { label: 'Réécriture en cours…', color: 'blue' };
  if (item.conflictKey) return { label: 'Conflit', color: 'yellow' };
  if (item.obstacle) return { label: 'Bloqué', color: 'yellow' };
  if (item.rewriteProblem) return { label: 'Réécriture échouée', color: 'red' };
  return item.fields.some(({ current }) => current?.length)
    ? { label: 'Modification', color: 'purple' }
    : null;
}
