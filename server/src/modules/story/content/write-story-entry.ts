import { Field, InputType, Int } from 'type-graphql';
import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { optionalText, parseInput, requiredLine } from '../../../kernel/validation.js';
import { entries, type StoryEntry, type StoryEntryKind, StoryEntryKindEnum } from './story-entry.entity.js';

@InputType()
abstract class OptionalEntryFields {
  @Field(() => String, { nullable: true }) description?: string | null;
  @Field(() => String, { nullable: true }) significance?: string | null;
}

@InputType()
export class CreateStoryEntryInput extends OptionalEntryFields {
  @Field(() => StoryEntryKindEnum) kind!: StoryEntryKind;
  @Field(() => String) title!: string;
}

@InputType()
export class UpdateStoryEntryInput extends OptionalEntryFields {
  @Field(() => Int, { nullable: true }) version?: number | null;
  @Field(() => String, { nullable: true }) title?: string | null;
}

export const entryFields = z.object({
  kind: z.enum(StoryEntryKindEnum, 'Le type d’élément est obligatoire.'),
  title: requiredLine('Le titre'),
  description: optionalText('La description'),
  significance: optionalText('L’importance du lieu'),
});

export async function createStoryEntry(
  tx: Transaction,
  eventId: string,
  input: CreateStoryEntryInput,
): Promise<StoryEntry> {
  const fields = parseInput(entryFields, input);
  return entries.insert(tx, { ...(await entries.append(tx, eventId)), ...fields });
}

export async function updateStoryEntry(
  tx: Transaction,
  id: string,
  input: UpdateStoryEntryInput,
): Promise<StoryEntry> {
  const changes = parseInput(entryFields.partial(), input);
  return entries.update(tx, await entries.lock(tx, id), changes, input.version);
}
