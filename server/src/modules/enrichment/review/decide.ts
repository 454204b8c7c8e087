import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from '../../../kernel/context.js';
import { recordAudit } from '../../audit/index.js';
import { checkProposedMessages } from '../../communications/index.js';
import type { Game } from '../game/game.js';
import type { Item } from '../proposals/item.entity.js';
import type { Proposal } from '../proposals/proposal.entity.js';
import { refuseIfEnriched } from '../proposals/provenance.js';
import { saveItems } from '../proposals/save-items.js';
import { acceptable } from './acceptable.js';
import { chooseItems, dropRewrites, openReview } from './open-review.js';
import type { Review } from './review.js';
import { eraseRows, insertRows, markUniverseOrigin, updateRow } from './story-store.js';

export interface Decision {
  proposal: Proposal;
  changedIds: string[];
  skippedCount: number;
}

type Ids = string[] | null | undefined;

async function record(
  tx: Transaction,
  proposal: Proposal,
  asked: Item[],
  changed: Item[],
): Promise<Decision> {
  await dropRewrites(tx, changed);
  await saveItems(tx, changed);
  const changedIds = changed.map(({ id }) => id);
  return { proposal, changedIds, skippedCount: asked.filter(({ id }) => !changedIds.includes(id)).length };
}

async function noteChange(
  tx: Transaction,
  action: string,
  { eventId }: Proposal,
  items: Item[],
): Promise<void> {
  if (items.length > 0) await recordAudit(tx, action, { eventId, details: { count: items.length } });
  if (items.some(({ kind }) => kind === 'UNIVERSE')) await markUniverseOrigin(tx, eventId);
}

/** In what was accepted earlier and left untouched, a mention follows its character into the story and out of it. */
async function relink(
  tx: Transaction,
  review: Review,
  after: Game,
  leaving: ReadonlySet<Item>,
): Promise<void> {
  const relinked = review.items
    .filter((item) => review.isUntouched(item) && !leaving.has(item))
    .map((item) => ({ item, applied: review.valuesIn(after, item) }))
    .filter(({ item, applied }) => !isDeepStrictEqual(applied, item.applied))
    .map(({ item, applied }) => ({ ...item, applied }));
  for (const item of relinked) await updateRow(tx, item.eventId, item, item.applied);
  await saveItems(tx, relinked);
}

export async function acceptProposal(tx: Transaction, id: string, itemIds: Ids): Promise<Decision> {
  const { proposal, review } = await openReview(tx, id);
  const asked = chooseItems(review, itemIds, 'PENDING');
  if (proposal.task === 'ENRICH' && review.items.every(({ state }) => state !== 'ACCEPTED'))
    await refuseIfEnriched(tx, proposal.eventId);
  const { items, after } = acceptable(review, asked);
  const accepted = items.map((item) => ({
    ...item,
    state: 'ACCEPTED' as const,
    applied: review.valuesIn(after, item),
  }));
  await insertRows(
    tx,
    proposal.eventId,
    accepted.filter(({ before }) => !before),
  );
  for (const item of accepted) if (item.before) await updateRow(tx, proposal.eventId, item, item.applied);
  const messages = accepted.filter(({ kind }) => kind === 'TEMPLATE' || kind === 'REMINDER');
  await checkProposedMessages(
    tx,
    proposal.eventId,
    messages.map(({ key }) => key),
  );
  await relink(tx, review, after, new Set());
  const decision = await record(tx, proposal, asked, accepted);
  await noteChange(tx, 'proposal.accepted', proposal, accepted);
  return decision;
}

export async function rejectProposal(tx: Transaction, id: string, itemIds: Ids): Promise<Decision> {
  const { proposal, review } = await openReview(tx, id);
  const asked = chooseItems(review, itemIds, 'PENDING');
  const rejected = review.withDependents(asked.filter(({ state }) => state === 'PENDING'));
  return record(
    tx,
    proposal,
    asked,
    rejected.map((item) => ({ ...item, state: 'REJECTED' })),
  );
}

function without(game: Game, erased: Item[]): Game {
  const isKept = ([key]: [string, unknown]): boolean => !erased.some((item) => item.key === key);
  return {
    ...game,
    CHARACTER: new Map([...game.CHARACTER].filter(isKept)),
    ENTRY: new Map([...game.ENTRY].filter(isKept)),
  };
}

export async function undoProposal(tx: Transaction, id: string, itemIds: Ids): Promise<Decision> {
  const { proposal, review } = await openReview(tx, id);
  const asked = chooseItems(review, itemIds, 'ACCEPTED');
  const isFree = (item: Item): boolean => !review.obstacleOf(item);
  const undone = review
    .withDependents(asked.filter((item) => item.state === 'ACCEPTED' && isFree(item)))
    .filter(isFree);
  const erased = undone.filter(({ before }) => !before);
  await relink(tx, review, without(review.game, erased), new Set(undone));
  for (const item of undone) if (item.before) await updateRow(tx, proposal.eventId, item, item.before);
  await eraseRows(tx, erased);
  const back = [...undone, ...asked.filter(({ state }) => state === 'REJECTED')];
  const decision = await record(
    tx,
    proposal,
    asked,
    back.map((item) => ({ ...item, state: 'PENDING', applied: null })),
  );
  await noteChange(tx, 'proposal.undone', proposal, undone);
  return decision;
}
