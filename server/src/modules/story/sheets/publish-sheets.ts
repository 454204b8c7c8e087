import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { quoted } from '../../../kernel/french.js';
import { insertAll, newId } from '../../../kernel/rows.js';
import { recordAudit } from '../../audit/index.js';
import { type GameEvent, lockEvent } from '../../events/index.js';
import { requireCharacters } from '../characters/require-characters.js';
import { findStory } from '../find-stories.js';
import { composerOf, sheetStatusOf } from './sheet-content.js';
import { problemOfSheet } from './sheet-texts.js';
import { Sheet, type SheetStage } from './sheet.entity.js';
import { findEventSheets, IS_HELD_SQL } from './sheet.loaders.js';
import { type News, tellPlayers } from './tell-players.js';
import { tellReplaced } from './tell-replaced.js';

export interface Selection {
  /** All, when there is none. */
  characterIds?: string[] | null;
  stage?: SheetStage;
  /** A sheet withdrawn since then is held back: it was taken away after this release was decided. */
  decidedAt?: Date;
}

type Draft = Omit<Sheet, 'publishedBy' | 'publishedAt' | 'isRead'> & {
  registrationId: string;
  news: News;
  withdrawnAt: Date | null;
};

/** The next version of each chosen sheet that differs from the one its player has. */
async function draftChangedSheets(
  tx: Transaction,
  eventId: string,
  { characterIds, stage = 'FULL' }: Selection,
): Promise<Draft[]> {
  const story = await findStory(tx, eventId);
  const compose = composerOf(story);
  const descriptions = new Map(story.characters.map(({ id, description }) => [id, description]));
  const held = new Map((await findEventSheets(tx, eventId)).map((sheet) => [sheet.assignmentId, sheet]));

  return story.assignments.flatMap(
    ({ id: assignmentId, characterId, registrationId, gender, withdrawnNumber, withdrawnAt }) => {
      const previous = held.get(assignmentId);
      if (characterIds && !characterIds.includes(characterId)) return [];
      if (stage === 'TEASER' && previous?.stage === 'FULL') return [];
      const content = compose(characterId, { stage, gender });
      if (!content || sheetStatusOf(previous, content) === 'PUBLISHED') return [];
      const number = (previous?.number ?? withdrawnNumber) + 1;
      return {
        ...content,
        descriptionSource: descriptions.get(characterId) ?? null,
        withdrawnAt: previous ? null : withdrawnAt,
        id: newId(),
        eventId,
        assignmentId,
        registrationId,
        number,
        news: previous?.stage === stage ? 'UPDATE' : stage,
      };
    },
  );
}

/** Releases the sheets that can be. Returns how many were, and why each of the others was held back. */
export async function releaseSheets(
  tx: Transaction,
  event: GameEvent,
  selection: Selection,
): Promise<{ count: number; problems: string[] }> {
  const [drafts, problems]: [Draft[], string[]] = [[], []];
  for (const draft of await draftChangedSheets(tx, event.id, selection)) {
    const wasTakenBack = selection.decidedAt && draft.withdrawnAt && draft.withdrawnAt >= selection.decidedAt;
    const problem = wasTakenBack ? 'Elle a été retirée.' : problemOfSheet(draft);
    if (problem) problems.push(`La fiche ${quoted(draft.name)} ne peut pas être publiée. ${problem}`);
    else drafts.push(draft);
  }
  if (drafts.length > 0) {
    const publication = { publishedBy: tx.requireViewer().id, publishedAt: tx.now };
    await insertAll(
      tx.db,
      Sheet,
      drafts.map((draft) => ({ ...draft, ...publication })),
    );
    await tellPlayers(tx, event, drafts);
    await tellReplaced(
      tx,
      event,
      drafts.filter(({ number }) => number === 1).map(({ assignmentId }) => assignmentId),
    );
    await recordAudit(tx, 'sheets.published', { eventId: event.id, details: { count: drafts.length } });
  }
  return { count: drafts.length, problems };
}

export async function publishSheets(
  tx: Transaction,
  eventId: string,
  selection: Selection = {},
): Promise<GameEvent> {
  const event = await lockEvent(tx, eventId);
  const { characterIds } = selection;
  if (characterIds) await requireCharacters(tx, eventId, characterIds, 'characterIds');
  const { count, problems } = await releaseSheets(tx, event, selection);
  if (problems[0] && (characterIds || count === 0)) throw new Refusal('INVALID_STATE', problems[0]);
  return event;
}

/** The versions so far stay stored, out of their player's reach. */
export async function withdrawSheets(
  tx: Transaction,
  eventId: string,
  characterIds: string[],
): Promise<GameEvent> {
  const event = await lockEvent(tx, eventId);
  await requireCharacters(tx, eventId, characterIds, 'characterIds');
  const [, count] = await tx.db.query<[unknown, number]>(
    `UPDATE assignments assignment SET withdrawn_number = sheet.number, withdrawn_at = $2, read_at = NULL
     FROM sheets sheet
     WHERE sheet.assignment_id = assignment.id AND character_id = ANY($1) AND ${IS_HELD_SQL}`,
    [characterIds, tx.now],
  );
  if (count > 0) await recordAudit(tx, 'sheets.withdrawn', { eventId, details: { count } });
  return event;
}
