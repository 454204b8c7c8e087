import { withoutIds } from '../../../../../shared/story-text/syntax';
import type { ReviewedItemFragment } from '../review.generated';

const LONG_FORMATS = ['PLAIN_TEXT', 'MARKDOWN', 'STORY_TEXT', 'STORY_TEXTS'];

/** The start of its first long text, without the cost of parsing it. */
export function excerptOf({ fields }: ReviewedItemFragment): string {
  const text = fields.flatMap(({ format, proposed }) => (LONG_FORMATS.includes(format) ? proposed : []))[0];
  return withoutIds(text ?? '')
    .replace(/^#{1,6} |[*\\@]/gm, '')
    .slice(0, 300);
}
