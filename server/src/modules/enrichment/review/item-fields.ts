import { type FieldSpec, fieldsOf, isHandwritten, isText } from '../game/fields.js';
import type { Item } from '../proposals/item.entity.js';
import type { Review } from './review.js';

function proposedFields(item: Item): FieldSpec[] {
  const isPlace = item.before !== null || item.proposed.kind === 'PLACE';
  return fieldsOf(item).filter(({ name }) => name in item.proposed && (name !== 'significance' || isPlace));
}

/** Those that the organiser reads and edits. */
export function reviewedFields({ imagined }: Review, item: Item): FieldSpec[] {
  return proposedFields(item).map((spec) => {
    if (spec.name !== 'placeId') return spec;
    const places = [...imagined.ENTRY].filter(([, { kind }]) => kind === 'PLACE');
    return { ...spec, choices: Object.fromEntries(places.map(([id, { title }]) => [id, title])) };
  });
}

/** Its texts and, since an instruction may call for it, what they must agree with. */
export function rewrittenFields(item: Item, isBuiltIn: boolean): string[] {
  const follows = { CHARACTER: 'gender', RELATIONSHIP: 'type' }[item.kind as string];
  return proposedFields(item)
    .filter((spec) => (isText(spec) && !isHandwritten(spec)) || (!isBuiltIn && spec.name === follows))
    .map(({ name }) => name);
}
