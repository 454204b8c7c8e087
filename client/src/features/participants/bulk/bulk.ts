import { count, listOf } from '../../../shared/format/text';
import { MOVES_OTHERS } from '../moves-others';

export interface BulkProps {
  eventId: string;
  people: { id: string; user: { displayName: string } }[];
  onClose: () => void;
}

/** The table is read again, and is not in the cache. */
export const REREADS_TABLE = { ...MOVES_OTHERS, fetchPolicy: 'no-cache' } as const;

export const idsOf = (people: BulkProps['people']): string[] => people.map(({ id }) => id);

const MOST_NAMED = 5;

/** `Anne et Paul`, or `Anne, Paul, Zoé et 12 autres`. */
export function nameSome(people: BulkProps['people']): string {
  const names = people.map(({ user }) => user.displayName);
  const shown = names.length > MOST_NAMED ? [...names.slice(0, 3), count(names.length - 3, 'autre')] : names;
  return listOf(shown);
}
