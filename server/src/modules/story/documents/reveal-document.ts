import { Any } from 'typeorm';
import type { Transaction } from '../../../kernel/context.js';
import { invalidFields } from '../../../kernel/errors.js';
import { insertAll, newId } from '../../../kernel/rows.js';
import { recordAudit } from '../../audit/index.js';
import { rereadEvent } from '../../events/index.js';
import { requireCharacters } from '../characters/require-characters.js';
import { GameLogEntry } from '../log/log-entry.entity.js';
import { tellPlayers } from '../sheets/tell-players.js';
import { findStaging, type Staging } from '../staging.js';
import { documents, type StoryDocument } from './document.entity.js';
import { sheetHandouts } from './handouts.js';
import { Reveal } from './reveal.entity.js';

const ACTIONS = { REVEAL: 'document.revealed', TAKE_BACK: 'document.taken_back' };

async function lockDocument(
  tx: Transaction,
  id: string,
  characterIds: string[],
): Promise<{ document: StoryDocument; staging: Staging }> {
  const document = await documents.lock(tx, id);
  if (characterIds.length === 0) throw invalidFields({ characterIds: 'Choisissez au moins un personnage.' });
  await requireCharacters(tx, document.eventId, characterIds, 'characterIds');
  return { document, staging: await findStaging(tx, document.eventId) };
}

/** Returns the registrations that hold those characters' sheets. */
async function log(
  tx: Transaction,
  kind: keyof typeof ACTIONS,
  { id: documentId, eventId, title }: StoryDocument,
  { characters, assignments }: Staging,
  characterIds: string[],
): Promise<string[]> {
  const recipients = characters
    .filter(({ id }) => characterIds.includes(id))
    .map(({ id, name }) => ({
      characterName: name,
      registrationIds: assignments
        .filter(({ characterId, stage }) => characterId === id && stage)
        .map((role) => role.registrationId),
    }));
  const authorId = tx.requireViewer().id;
  await tx.db.insert(GameLogEntry, {
    id: newId(),
    eventId,
    kind,
    text: title,
    recipients,
    authorId,
    createdAt: tx.now,
  });
  await recordAudit(tx, ACTIONS[kind], { eventId, details: { documentId, count: recipients.length } });
  return recipients.flatMap(({ registrationIds }) => registrationIds);
}

export async function revealDocument(
  tx: Transaction,
  id: string,
  characterIds: string[],
): Promise<StoryDocument> {
  const { document, staging } = await lockDocument(tx, id, characterIds);
  const { eventId } = document;
  const readsIt = (characterId: string): boolean => {
    const roles = staging.assignments.filter((role) => role.characterId === characterId);
    const readers = roles.length > 0 ? roles : [{ characterId, stage: null }];
    return readers.every(
      (role) =>
        sheetHandouts({ ...staging, documents: [document] }, { ...role, stage: role.stage ?? 'FULL' })
          .length > 0,
    );
  };
  const newIds = [...new Set(characterIds)].filter((characterId) => !readsIt(characterId));
  if (newIds.length === 0) return document;
  await insertAll(
    tx.db,
    Reveal,
    newIds.map((characterId) => ({ documentId: id, characterId, eventId, createdAt: tx.now })),
  );
  const registrationIds = await log(tx, 'REVEAL', document, staging, newIds);
  await tellPlayers(
    tx,
    await rereadEvent(tx, eventId),
    registrationIds.map((registrationId) => ({ registrationId, news: 'REVEAL' })),
  );
  return document;
}

export async function takeBackDocument(
  tx: Transaction,
  id: string,
  characterIds: string[],
): Promise<StoryDocument> {
  const { document, staging } = await lockDocument(tx, id, characterIds);
  const where = { documentId: id, characterId: Any(characterIds) };
  const heldIds = (await tx.db.findBy(Reveal, where)).map(({ characterId }) => characterId);
  await tx.db.delete(Reveal, where);
  if (heldIds.length > 0) await log(tx, 'TAKE_BACK', document, staging, heldIds);
  return document;
}
