import { subMinutes } from 'date-fns/subMinutes';
import type { Transaction } from '../../../kernel/context.js';
import { insertAll, newId } from '../../../kernel/rows.js';
import { rereadEvent } from '../../events/index.js';
import type { Texts } from '../text/text-fields.js';
import { TextRevision } from './text-revision.entity.js';

const OPEN_MINUTES = 10;
const FEW_WORDS = 20;

/** How much of `before` is gone, taking the edit as one cut. */
function cutLength(before: string, after: string): number {
  const shortest = Math.min(before.length, after.length);
  let kept = 0;
  while (kept < shortest && before[kept] === after[kept]) kept++;
  for (let end = 1; kept < shortest && before.at(-end) === after.at(-end); end++) kept++;
  return before.length - kept;
}

/**
 * What a version becomes when `text` only types on. Null when it must stay as it is, so that what was cut can
 * be had back.
 */
function extended(tx: Transaction, last: TextRevision, text: string | null): Partial<TextRevision> | null {
  const isOpen = last.authorId === tx.requireViewer().id && last.openedAt > subMinutes(tx.now, OPEN_MINUTES);
  if (!isOpen || last.text === null || text === null) return null;
  const cut = last.cutLength + cutLength(last.text, text);
  return cut <= Math.min(FEW_WORDS, last.text.length / 2) ? { text, cutLength: cut, savedAt: tx.now } : null;
}

function lastRevisions(
  tx: Transaction,
  eventId: string,
  itemId: string,
  fields: string[],
): Promise<TextRevision[]> {
  return tx.db
    .createQueryBuilder(TextRevision, 'revision')
    .distinctOn(['revision.field'])
    .where({ eventId, itemId })
    .andWhere('revision.field = ANY(:fields)', { fields })
    .orderBy('revision.field')
    .addOrderBy('revision.position', 'DESC')
    .getMany();
}

/** Keeps each text of an item that differs from `before`. Its event is locked. */
export async function recordTexts(
  tx: Transaction,
  { id: itemId, eventId }: { id: string; eventId: string },
  before: Texts,
  after: Texts,
): Promise<void> {
  const fields = [...new Set([...after.keys(), ...before.keys()])].filter(
    (field) => before.get(field) !== after.get(field),
  );
  if (fields.length === 0) return;
  const known = before.size > 0 ? await lastRevisions(tx, eventId, itemId, fields) : [];
  // The next text of a list then takes its place, which may look like a small edit.
  const hasLostOne = fields.some((field) => !after.has(field));
  const added: Partial<TextRevision>[] = [];
  const add = (field: string, text: string | null, authorId: string): void => {
    added.push({ id: newId(), eventId, itemId, field, text, authorId, openedAt: tx.now, savedAt: tx.now });
  };

  for (const field of fields) {
    const [last, original, text] = [
      known.find((one) => one.field === field),
      before.get(field),
      after.get(field) ?? null,
    ];
    const extension = last && !hasLostOne && extended(tx, last, text);
    // Going back to an earlier version must not erase the one that is left.
    if (extension && !(await tx.db.existsBy(TextRevision, { eventId, itemId, field, text: text ?? '' }))) {
      await tx.db.update(TextRevision, last.id, extension);
      continue;
    }
    // A copied or imported text has no history yet: it goes under the owner's name.
    if (!last && original !== undefined) add(field, original, (await rereadEvent(tx, eventId)).ownerId);
    add(field, text, tx.requireViewer().id);
  }
  await insertAll(tx.db, TextRevision, added);
}
