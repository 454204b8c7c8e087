import { withoutIds } from '../../../../../shared/story-text/syntax';
import { agree } from '../../../characters/agree';
import type { ReviewedItemFragment, ReviewedProposalFragment } from '../review.generated';

const LONG_FORMATS = ['PLAIN_TEXT', 'MARKDOWN', 'STORY_TEXT', 'STORY_TEXTS'];

/** The start of its first long text as plain words, without the cost of parsing it. */
export function excerptOf(
  { title, fields }: ReviewedItemFragment,
  newcomers: ReviewedProposalFragment['characters'],
): string {
  const [text = ''] = fields.flatMap(({ format, proposed }) =>
    LONG_FORMATS.includes(format) ? proposed : [],
  );
  // A part's title starts with its character's name.
  const owner = newcomers.find(({ name }) => `${title} – `.startsWith(`${name} – `));
  return withoutIds(agree(text, owner?.id ?? '', newcomers))
    .replace(/^#{1,6} |[*\\@]/gm, '')
    .slice(0, 300);
}
