import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { loadAll } from '../../../kernel/loaders.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent } from '../../events/index.js';
import { loadTiers, Tier } from '../../registrations/index.js';
import { Character } from '../characters/character.entity.js';
import { loadCharacter } from '../characters/character.loaders.js';
import { StoryEntry } from '../content/story-entry.entity.js';
import { loadEntry } from '../content/story-entry.loaders.js';
import { Faction } from '../factions/faction.entity.js';
import { loadEventFactions } from '../factions/faction.loaders.js';
import { Attachment } from '../files/story-file.entity.js';
import { loadStaging } from '../staging.js';
import { hasReader } from './audience.js';
import { documents, StoryDocument } from './document.entity.js';
import { CreateDocumentInput, UpdateDocumentInput } from './document.inputs.js';
import { loadEventDocuments, loadIfDocumented } from './document.loaders.js';
import { commonHandouts, Handout, intendedIds } from './handouts.js';
import { revealDocument, takeBackDocument } from './reveal-document.js';
import { createDocument, updateDocument } from './write-document.js';

function loadCharacters(ctx: RequestContext, ids: string[]): Promise<Character[]> {
  return loadAll(ids, (id) => loadCharacter(ctx, id));
}

@Resolver(() => StoryDocument)
export class DocumentResolver {
  @FieldResolver(() => [Attachment])
  async attachments(
    @Root() { id, eventId }: StoryDocument,
    @Ctx() ctx: RequestContext,
  ): Promise<Attachment[]> {
    return (await loadStaging(ctx, eventId)).files.filter(({ documentId }) => documentId === id);
  }

  @FieldResolver(() => [Tier])
  async tiers(@Root() { eventId, tierIds }: StoryDocument, @Ctx() ctx: RequestContext): Promise<Tier[]> {
    return (await loadTiers(ctx, eventId)).filter(({ id }) => tierIds.includes(id));
  }

  @FieldResolver(() => [Faction])
  async factions(
    @Root() { eventId, factionIds }: StoryDocument,
    @Ctx() ctx: RequestContext,
  ): Promise<Faction[]> {
    return (await loadEventFactions(ctx, eventId)).filter(({ id }) => factionIds.includes(id));
  }

  @FieldResolver(() => [Character])
  characters(@Root() { characterIds }: StoryDocument, @Ctx() ctx: RequestContext): Promise<Character[]> {
    return loadCharacters(ctx, characterIds);
  }

  @FieldResolver(() => Character, { nullable: true })
  async holder(@Root() { holderId }: StoryDocument, @Ctx() ctx: RequestContext): Promise<Character | null> {
    return holderId === null ? null : loadCharacter(ctx, holderId);
  }

  @FieldResolver(() => StoryEntry, { nullable: true })
  async place(@Root() { placeId }: StoryDocument, @Ctx() ctx: RequestContext): Promise<StoryEntry | null> {
    return placeId === null ? null : loadEntry(ctx, placeId);
  }

  @FieldResolver(() => Boolean)
  async hasReader(@Root() { id, eventId }: StoryDocument, @Ctx() ctx: RequestContext): Promise<boolean> {
    const live = (await loadEventDocuments(ctx, eventId)).find((one) => one.id === id);
    return live !== undefined && hasReader(live, (await loadStaging(ctx, eventId)).memberships);
  }

  @FieldResolver(() => [Character])
  async intendedCharacters(
    @Root() document: StoryDocument,
    @Ctx() ctx: RequestContext,
  ): Promise<Character[]> {
    return loadCharacters(ctx, intendedIds(await loadStaging(ctx, document.eventId), document));
  }

  @FieldResolver(() => [Character])
  async revealedTo(@Root() { id, eventId }: StoryDocument, @Ctx() ctx: RequestContext): Promise<Character[]> {
    const { reveals, characters } = await loadStaging(ctx, eventId);
    const given = new Set(
      reveals.filter(({ documentId }) => documentId === id).map(({ characterId }) => characterId),
    );
    return loadCharacters(
      ctx,
      characters.map((one) => one.id).filter((one) => given.has(one)),
    );
  }
}

@Resolver(() => GameEvent)
export class EventDocumentsResolver {
  @Mutation(() => StoryDocument)
  createDocument(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('input', () => CreateDocumentInput) input: CreateDocumentInput,
  ): Promise<StoryDocument> {
    return ctx.transaction((tx) => createDocument(tx, eventId, input));
  }

  @Mutation(() => StoryDocument)
  updateDocument(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => UpdateDocumentInput) input: UpdateDocumentInput,
  ): Promise<StoryDocument> {
    return ctx.transaction((tx) => updateDocument(tx, id, input));
  }

  @Mutation(() => GameEvent)
  deleteDocument(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<GameEvent> {
    return ctx.transaction((tx) => documents.delete(tx, id));
  }

  @Mutation(() => StoryDocument)
  revealDocument(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('characterIds', () => [ID]) characterIds: string[],
  ): Promise<StoryDocument> {
    return ctx.transaction((tx) => revealDocument(tx, id, characterIds));
  }

  @Mutation(() => StoryDocument)
  takeBackDocument(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('characterIds', () => [ID]) characterIds: string[],
  ): Promise<StoryDocument> {
    return ctx.transaction((tx) => takeBackDocument(tx, id, characterIds));
  }

  @FieldResolver(() => [StoryDocument], { nullable: true })
  documents(@Root() { id }: GameEvent, @Ctx() ctx: RequestContext): Promise<StoryDocument[]> {
    return loadEventDocuments(ctx, id);
  }

  @FieldResolver(() => [Handout])
  async handouts(@Root() { id }: GameEvent, @Ctx() ctx: RequestContext): Promise<Handout[]> {
    return (await loadIfDocumented(ctx, id)) ? commonHandouts(await loadStaging(ctx, id)) : [];
  }
}
