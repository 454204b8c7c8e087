import { withoutIds } from '../../../../../shared/story-text/syntax';
import { agree } from '../../../characters/agree';
import type { ReviewedItemFragment } from '../review.generated';
import type { ReviewCast } from '../use-review-cast';
import { asRead } from './as-read';

const LONG_FORMATS = ['PLAIN_TEXT', 'MARKDOWN', 'STORY_TEXT', 'STORY_TEXTS'];

/** The start of its first long text as plain words, without the cost of parsing it. */
export function excerptOf(item: ReviewedItemFragment, cast: ReviewCast): string {
  const field = item.fields.find(({ format, proposed }) => LONG_FORMATS.includes(format) && proposed[0]);
  if (!field) return '';
  // A mark that is left takes its neutral form.
  return withoutIds(agree(asRead(field.proposed[0] ?? '', item, field, cast), '', []))
    .replace(/^#{1,6} |[*\\@]/gm, '')
    .slice(0, 300);
}
