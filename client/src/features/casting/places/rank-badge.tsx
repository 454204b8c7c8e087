import type { ReactNode } from 'react';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { choiceName } from '../wording';

export function RankBadge({ rank }: { rank: number | null }): ReactNode {
  if (rank === null) return <StatusBadge label="Non classé" color="gray" />;
  return <StatusBadge label={choiceName(rank)} color={rank === 1 ? 'green' : 'blue'} />;
}
