import { z } from 'zod';
import { hasTeamRights } from '../../../kernel/access.js';
import type { Context, Transaction } from '../../../kernel/context.js';
import { forbidden, Refusal } from '../../../kernel/errors.js';
import { LIMITS, requireRoom } from '../../../kernel/limits.js';
import { findOrRefuse, newId } from '../../../kernel/rows.js';
import { isId, parseInput, requiredText } from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { type GameEvent, lockEvent } from '../../events/index.js';
import { GameLogEntry } from './log-entry.entity.js';

const noteFields = z.object({
  id: z.string().refine(isId, 'L’identifiant doit être un UUID en minuscules.').nullish(),
  text: requiredText('La note', LIMITS.gameNoteLength),
});

export function findNote(ctx: Context, id: string): Promise<GameLogEntry> {
  return findOrRefuse(ctx.db, GameLogEntry, id, 'Note non trouvée');
}

export async function addNote(
  tx: Transaction,
  eventId: string,
  input: { text: string; id?: string | null | undefined },
): Promise<GameLogEntry> {
  const { text, id: givenId } = parseInput(noteFields, input);
  const [id, authorId] = [givenId ?? newId(), tx.requireViewer().id];
  await lockEvent(tx, eventId);
  const twin = await tx.db.findOneBy(GameLogEntry, { id });
  if (twin?.eventId === eventId && twin.authorId === authorId && twin.text === text) return twin;
  if (twin) throw new Refusal('CONFLICT', 'Une autre note a déjà été enregistrée depuis ce formulaire.');
  requireRoom(
    await tx.db.countBy(GameLogEntry, { eventId, kind: 'NOTE' }),
    LIMITS.gameNotesPerEvent,
    'notes de jeu',
  );
  await tx.db.insert(GameLogEntry, {
    id,
    eventId,
    kind: 'NOTE',
    text,
    recipients: [],
    authorId,
    createdAt: tx.now,
  });
  return findNote(tx, id);
}

export function mayDelete({ viewer }: Context, { kind, authorId, eventId }: GameLogEntry): boolean {
  return kind === 'NOTE' && (authorId === viewer?.id || hasTeamRights(viewer, eventId, 'ORGANIZER', 'STORY'));
}

export async function deleteNote(tx: Transaction, id: string): Promise<GameEvent> {
  const note = await findNote(tx, id);
  if (note.kind !== 'NOTE') throw new Refusal('INVALID_STATE', 'Une remise de document reste au journal.');
  if (!mayDelete(tx, note)) throw forbidden('Vous ne pouvez supprimer que vos propres notes.');
  const event = await lockEvent(tx, note.eventId);
  await tx.db.delete(GameLogEntry, id);
  await recordAudit(tx, 'game_note.deleted', { eventId: event.id });
  return event;
}
