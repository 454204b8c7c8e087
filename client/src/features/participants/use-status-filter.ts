import type { RegistrationStatus } from '../../shared/api/schema.generated';
import { useUrlChoice } from '../../shared/url/use-url-state';

const GROUPS = ['all', 'confirmed', 'pending', 'waiting_list', 'cancelled'] as const;
type Group = (typeof GROUPS)[number];

const LABELS: Record<Group, string> = {
  all: 'Inscrits',
  confirmed: 'Confirmés',
  pending: 'En attente',
  waiting_list: 'Liste d’attente',
  cancelled: 'Annulés',
};

interface Standing {
  status: RegistrationStatus;
  waitingPosition: number | null;
}

interface StatusFilter<Row> {
  options: { value: Group; label: string }[];
  value: Group;
  onChange: (value: Group) => void;
  kept: Row[];
}

function membersOf<Row extends Standing>(group: Group, rows: Row[]): Row[] {
  return rows.filter(({ status }) =>
    group === 'all' ? status !== 'CANCELLED' : status.toLowerCase() === group,
  );
}

export const titleOf = (rows: Standing[]): string => `Participants (${membersOf('all', rows).length})`;

export function useStatusFilter<Row extends Standing>(rows: Row[]): StatusFilter<Row> {
  const [value, onChange] = useUrlChoice('status', GROUPS);
  const kept = membersOf(value, rows);
  // A draw or a selection leaves the waiting list in another order than that of arrival.
  if (value === 'waiting_list') kept.sort((a, b) => (a.waitingPosition ?? 0) - (b.waitingPosition ?? 0));
  const options = GROUPS.map((group) => ({
    value: group,
    label: `${LABELS[group]} (${membersOf(group, rows).length})`,
  }));
  return { options, value, onChange, kept };
}
