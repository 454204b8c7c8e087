import type { HandoutFragment } from './handouts.generated';

/** Those that a game master handed over, the latest first. */
export function byLatestReveal(handouts: HandoutFragment[]): HandoutFragment[] {
  return handouts
    .filter(({ revealedAt }) => revealedAt)
    .sort((one, other) => (other.revealedAt ?? '').localeCompare(one.revealedAt ?? ''));
}
