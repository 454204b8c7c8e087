import * as z from 'zod/mini';
import { mapFields } from '../form/event-values';
import { FIELD_GROUPS } from '../form/field-groups';

const draftSchema = z.object({
  step: z.int().check(z.gte(0), z.lt(FIELD_GROUPS.length)),
  values: z.object(mapFields(() => z.string())),
  /** A `data:` address. */
  cover: z.nullable(z.string()),
});

export type Draft = z.output<typeof draftSchema>;

/** Each person has a draft for a blank event, and one for each event that they copy. */
export function draftKey(userId: string, sourceId = 'blank'): string {
  return `event-draft:${userId}:${sourceId}`;
}

export function readDraft(key: string): Draft | undefined {
  try {
    return draftSchema.parse(JSON.parse(localStorage.getItem(key) ?? ''));
  } catch {
    return undefined;
  }
}

/** Null forgets it. The wizard still works in a browser whose storage is full or switched off. */
export function writeDraft(key: string, draft: Draft | null): void {
  try {
    if (draft) localStorage.setItem(key, JSON.stringify(draft));
    else localStorage.removeItem(key);
  } catch {
    // The text matters more than the picture.
    if (draft?.cover) writeDraft(key, { ...draft, cover: null });
  }
}
