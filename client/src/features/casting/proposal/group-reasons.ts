import { count, listOf } from '../../../shared/format/text';

const MOST_NAMES = 5;

interface Case {
  name: string;
  /** The main cause comes first. */
  reasons: string[];
}

function nameSome(cases: Case[]): string {
  const names = cases.map(({ name }) => name);
  if (names.length <= MOST_NAMES) return listOf(names);
  const named = names.slice(0, MOST_NAMES - 1);
  return listOf([...named, count(names.length - named.length, 'autre')]);
}

/** Only up to the first difference: a sentence may lean on the one before. */
function sharedReasons(cases: Case[]): string[] {
  const reasons = cases[0]?.reasons ?? [];
  const end = reasons.findIndex((reason, index) => cases.some((other) => other.reasons[index] !== reason));
  return end < 0 ? reasons : reasons.slice(0, end);
}

/** One line per main cause, with all whom it concerns. */
export function groupReasons(cases: Case[]): string[] {
  return [...new Set(cases.map(({ reasons }) => reasons[0]))].map((cause) => {
    const alike = cases.filter(({ reasons }) => reasons[0] === cause);
    const each = alike.length > 1 ? ', dans chaque cas' : '';
    return `${nameSome(alike)}${each}\u00a0: ${sharedReasons(alike).join(' ')}`;
  });
}
