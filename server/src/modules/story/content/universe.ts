import { Field, InputType, Int } from 'type-graphql';
import { Any } from 'typeorm';
import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.js';
import { rowLoader } from '../../../kernel/loaders.js';
import { optionalText, parseInput, requireCurrentVersion } from '../../../kernel/validation.js';
import { lockEvent } from '../../events/index.js';
import { journalEdit } from '../history/journal.js';
import { recordTexts } from '../history/record-texts.js';
import { textsOf } from '../text/text-fields.js';
import { Universe, UNIVERSE_TEXTS } from './universe.entity.js';

@InputType()
export class UpdateUniverseInput {
  @Field(() => Int, { nullable: true }) version?: number | null;
  @Field(() => String, { nullable: true }) context?: string | null;
  @Field(() => String, { nullable: true }) atmosphere?: string | null;
  @Field(() => String, { nullable: true }) worldbuilding?: string | null;
  @Field(() => String, { nullable: true }) ambiance?: string | null;
}

export const universeFields = z.object({
  context: optionalText('Le contexte général'),
  atmosphere: optionalText('L’atmosphère'),
  worldbuilding: optionalText('La construction du monde'),
  ambiance: optionalText('L’ambiance spécifique'),
});

const BLANK = {
  version: 1,
  isGenerated: false,
  context: null,
  atmosphere: null,
  worldbuilding: null,
  ambiance: null,
};

/** One per event. There is no policy: whoever sees the event reads it. */
export async function findUniverses(ctx: Context, eventIds: string[]): Promise<Universe[]> {
  const written = await ctx.db.findBy(Universe, { eventId: Any(eventIds) });
  return eventIds.map((eventId) => written.find((one) => one.eventId === eventId) ?? { eventId, ...BLANK });
}

export const loadUniverse = rowLoader(findUniverses, ({ eventId }) => eventId);

export async function updateUniverse(
  tx: Transaction,
  eventId: string,
  input: UpdateUniverseInput,
): Promise<Universe> {
  const changes = parseInput(universeFields, input);
  await lockEvent(tx, eventId);
  const [before] = (await findUniverses(tx, [eventId])) as [Universe];
  requireCurrentVersion(before, input.version);
  await tx.db.upsert(Universe, { eventId, ...changes, version: before.version + 1 }, ['eventId']);
  const after = await tx.db.findOneByOrFail(Universe, { eventId });
  const item = { id: eventId, eventId };
  await recordTexts(tx, item, textsOf(before, UNIVERSE_TEXTS), textsOf(after, UNIVERSE_TEXTS));
  await journalEdit(tx, 'universe', item);
  return after;
}
