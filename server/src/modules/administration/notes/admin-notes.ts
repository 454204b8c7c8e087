import type { SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.js';
import { forbidden, Refusal } from '../../../kernel/errors.js';
import { applyFilters, idFilter } from '../../../kernel/filters.js';
import { condition } from '../../../kernel/policy.js';
import { newId } from '../../../kernel/rows.js';
import {
  isId,
  optionalLine,
  parseInput,
  requireCurrentVersion,
  requiredLine,
  requiredText,
  shortTagList,
} from '../../../kernel/validation.js';
import type { Viewer } from '../../../kernel/viewer.js';
import { recordAudit } from '../../audit/index.js';
import { findLiveUser } from '../users/lock-target.js';
import { AdminNote } from './admin-note.entity.js';
import type { AdminNoteFilter, AdminNoteInput } from './admin-note.inputs.js';

const textsSchema = z.object({
  title: requiredLine('Le titre'),
  content: requiredText('Le contenu', 10_000),
  tags: shortTagList,
});
const filterSchema = z.object({ search: optionalLine('La recherche'), targetUserId: idFilter });

const CONDITIONS = {
  search:
    "search_fold(concat_ws(' ', note.title, note.content, array_to_string(note.tags, ' '))) LIKE search_pattern(:search)",
  noteType: 'note.noteType = :noteType',
  isImportant: 'note.isImportant = :isImportant',
  targetUserId: 'note.targetUserId = :targetUserId',
};

function visibleNotes(ctx: Context): SelectQueryBuilder<AdminNote> {
  const viewer = ctx.requireViewer();
  return ctx.db.createQueryBuilder(AdminNote, 'note').where(
    condition(
      'note.authorId = :viewerId OR note.visibility = ANY(:levels) AND note.targetUserId IS DISTINCT FROM :viewerId',
      {
        viewerId: viewer.id,
        levels: viewer.roles.has('SUPERADMIN') ? ['ADMIN_ONLY', 'SUPERADMIN_ONLY'] : ['ADMIN_ONLY'],
      },
    ),
  );
}

export function filteredNotes(ctx: Context, filter: AdminNoteFilter): SelectQueryBuilder<AdminNote> {
  return applyFilters(visibleNotes(ctx), CONDITIONS, {
    ...filter,
    ...parseInput(filterSchema, filter),
  }).orderBy('note.position', 'DESC');
}

export function mayDelete(viewer: Viewer, { authorId }: AdminNote): boolean {
  return authorId === viewer.id || viewer.roles.has('SUPERADMIN');
}

async function lockNote(tx: Transaction, id: string): Promise<AdminNote> {
  const note = isId(id) && (await visibleNotes(tx).andWhere({ id }).setLock('pessimistic_write').getOne());
  if (!note) throw new Refusal('NOT_FOUND', 'Cette note n’existe pas, ou plus.');
  return note;
}

/** The journal does not say whom a note is about: every admin reads it, whatever the note's visibility. */
export async function saveAdminNote(
  tx: Transaction,
  knownId: string | null,
  input: AdminNoteInput,
): Promise<AdminNote> {
  const { noteType, isImportant, visibility, targetUserId = null } = input;
  const fields = { ...parseInput(textsSchema, input), noteType, isImportant, visibility, targetUserId };
  if (targetUserId !== null) await findLiveUser(tx, targetUserId);
  const authorId = tx.requireViewer().id;
  const id = knownId ?? newId();
  if (knownId === null) {
    await tx.db.insert(AdminNote, { ...fields, id, authorId, createdAt: tx.now });
  } else {
    const note = await lockNote(tx, id);
    if (note.authorId !== authorId)
      throw forbidden('Seule la personne qui a écrit une note peut la modifier.');
    requireCurrentVersion(note, input.version);
    await tx.db.update(AdminNote, id, { ...fields, version: note.version + 1 });
  }
  await recordAudit(tx, knownId === null ? 'admin_note.created' : 'admin_note.updated', {
    details: { adminNoteId: id },
  });
  return tx.db.findOneByOrFail(AdminNote, { id });
}

export async function deleteAdminNote(tx: Transaction, id: string): Promise<void> {
  if (!mayDelete(tx.requireViewer(), await lockNote(tx, id))) {
    throw forbidden('Une note se supprime par qui l’a écrite, ou par un super administrateur.');
  }
  await tx.db.delete(AdminNote, id);
  await recordAudit(tx, 'admin_note.deleted', { details: { adminNoteId: id } });
}
