import type { ProposedCastFragment, CastOutcomeFragment } from './proposal.generated';

/** A finished proposal, as the parts of its screen receive it. */
export interface Shown {
  eventId: string;
  proposal: ProposedCastFragment;
  result: CastOutcomeFragment;
}
