import { useMemo } from 'react';
import type { PlayedGenderFragment } from '../../characters/played-gender.generated';
import { useReviewCastQuery } from './review-cast.generated';
import type { ReviewedProposalFragment } from './review.generated';

type Newcomer = ReviewedProposalFragment['characters'][number];

export type ReviewCast = (Pick<PlayedGenderFragment, 'id' | 'gender'> &
  Partial<Pick<PlayedGenderFragment, 'assignments'>> & { name: string })[];

/** Those whom a proposal's texts may speak of: the story's characters, then the ones that it adds. */
export function useReviewCast(eventId: string, newcomers: Newcomer[]): ReviewCast {
  const { data, previousData } = useReviewCastQuery({ variables: { eventId } });
  const characters = (data ?? previousData)?.event?.characters;
  return useMemo(() => [...(characters ?? []), ...newcomers], [characters, newcomers]);
}
