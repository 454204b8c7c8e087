import type { Plays } from '../../../shared/api/schema.generated';

export const PLAYS: Record<Plays, string> = {
  PLAYER: 'Joue un PJ',
  NON_PLAYER: 'Joue un PNJ',
  ANY: 'Joue un PJ ou un PNJ',
  NONE: 'Hors distribution',
};

export const PLAYS_OPTIONS = Object.entries(PLAYS).map(([value, label]) => ({ value, label }));
