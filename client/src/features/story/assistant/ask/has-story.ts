import type { AskedEventFragment } from './ask.generated';

type Content = Pick<AskedEventFragment['ultimateAIContent'], 'isEnriched' | 'enrichmentScore'>;

/** An event that has one, generated or written by hand, is improved rather than enriched. */
export function hasStory(content: Content | undefined): boolean {
  return Boolean(content?.isEnriched) || Boolean(content?.enrichmentScore);
}
