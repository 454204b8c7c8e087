import type { Context, Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { type GameEvent, lockEvent } from '../../events/index.js';
import { findStory } from '../find-stories.js';
import { findEventSheets } from '../sheets/sheet.loaders.js';
import { type WrittenItem, writtenItems } from '../text/story-texts.js';
import { checkMarkup } from './check-markup.js';
import { checkSecrets } from './check-secrets.js';
import { checkStructure } from './check-structure.js';
import { DismissedFinding, type Finding, FindingKindEnum, type StoryFinding } from './finding.js';
import type { Sheet } from '../sheets/sheet.entity.js';
import type { Story } from '../story.js';

const KINDS: string[] = Object.keys(FindingKindEnum);
const FINDING_KEY = new RegExp(`^(${KINDS.join('|')})(:[0-9a-f]{24})?$`);

type EventPage = Pick<GameEvent, 'id' | 'title' | 'description'>;

/** The event's own page is the most public text of all. */
function pageOf({ id, title, description }: EventPage): WrittenItem {
  const path = `/events/${id}/edit`;
  const text = {
    path,
    field: 'description',
    label: 'Description de l’événement',
    text: description ?? '',
    published: 'NOW',
  } as const;
  return { id, title, path, texts: [text] };
}

export function findFaults(story: Story, event: EventPage, heldSheets: Sheet[] = []): Finding[] {
  const items = writtenItems(story);
  return [
    ...checkMarkup(story, items),
    ...checkSecrets(story, items, pageOf(event)),
    ...checkStructure(story, heldSheets),
  ].sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}

/** Findings' keys, and kinds. */
export async function findDismissed(ctx: Context, eventId: string): Promise<Set<string>> {
  return new Set((await ctx.db.findBy(DismissedFinding, { eventId })).map(({ key }) => key));
}

/** The assistant does not cast or publish, and never reads a document. */
function isWithinRepair({ kind, about }: Finding, { documents }: Story): boolean {
  return kind !== 'UNCAST' && kind !== 'UNPUBLISHED_CHANGES' && !documents.some(({ id }) => id === about[0]);
}

export async function checkStory(ctx: Context, event: GameEvent): Promise<StoryFinding[]> {
  const story = await findStory(ctx, event.id);
  const sheets = await findEventSheets(ctx, event.id);
  const dismissed = await findDismissed(ctx, event.id);
  return findFaults(story, event, sheets).map((found) => {
    const isKindDismissed = dismissed.has(found.kind);
    const isDismissed = isKindDismissed || dismissed.has(found.key);
    return {
      ...found,
      isKindDismissed,
      isDismissed,
      isRepairable: !isDismissed && isWithinRepair(found, story),
    };
  });
}

export async function dismissFinding(
  tx: Transaction,
  eventId: string,
  key: string,
  isDismissed: boolean,
): Promise<GameEvent> {
  const event = await lockEvent(tx, eventId);
  if (!FINDING_KEY.test(key)) throw new Refusal('NOT_FOUND', 'Remarque non trouvée');
  if (isDismissed)
    await tx.db
      .createQueryBuilder()
      .insert()
      .into(DismissedFinding)
      .values({ eventId, key })
      .orIgnore()
      .execute();
  else await tx.db.delete(DismissedFinding, { eventId, key });
  return event;
}
