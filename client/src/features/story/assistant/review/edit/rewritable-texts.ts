import type { ReviewedFieldFragment, ReviewedItemFragment } from '../review.generated';

/** The assistant never writes the game masters' notes. */
export function rewritableTexts({ fields }: ReviewedItemFragment): ReviewedFieldFragment[] {
  return fields.filter(
    ({ name, format }) => name !== 'masterNotes' && !['CHOICE', 'INTEGER', 'TIME'].includes(format),
  );
}
