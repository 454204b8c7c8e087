import { findMarks } from '../../../../../shared/story-text/syntax';
import { agree } from '../../../characters/agree';
import type { ReviewedFieldFragment, ReviewedItemFragment } from '../review.generated';
import type { ReviewCast } from '../use-review-cast';

type Item = Pick<ReviewedItemFragment, 'kind' | 'title'>;
type Field = Pick<ReviewedFieldFragment, 'name' | 'format'>;

/** An item names its characters only in its title. */
function isOwner({ kind, title }: Item, field: Field, name: string): boolean {
  if (kind === 'CHARACTER') return title === name;
  if (kind === 'PART') return title.startsWith(`${name} – `);
  if (field.name === 'textA') return title.startsWith(`${name} ↔ `);
  return field.name === 'textB' && title.endsWith(` ↔ ${name}`);
}

/** A text with its agreements settled. One whose subject is unknown stays a mark: it may need mending. */
export function asRead(text: string, item: Item, field: Field, cast: ReviewCast): string {
  if (field.format !== 'STORY_TEXT' && field.format !== 'STORY_TEXTS') return text;
  const ownerId = cast.find(({ name }) => isOwner(item, field, name))?.id ?? '';
  return findMarks(text).reduceRight((read, { characterId, from, to }) => {
    if (!cast.some(({ id }) => id === (characterId ?? ownerId))) return read;
    return read.slice(0, from) + agree(text.slice(from, to), ownerId, cast) + read.slice(to);
  }, text);
}
