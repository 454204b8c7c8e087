import type { RelationshipType } from '../../../story/index.js';

/** One event, as the team knows it and as each side tells it. */
export interface Tie {
  type: RelationshipType;
  truth: string;
  a: string;
  b: string;
  isSecret?: boolean;
  isMature?: boolean;
}
