import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent } from '../../events/index.js';
import { Character } from '../characters/character.entity.js';
import { loadCharacter, loadEventCharacters } from '../characters/character.loaders.js';
import { analyseNetwork, RelationshipMatrix } from './relationship-matrix.js';
import { Relationship, relationships } from './relationship.entity.js';
import { CreateRelationshipInput, UpdateRelationshipInput } from './relationship.inputs.js';
import { loadEventRelationships } from './relationship.loaders.js';
import { createRelationship, updateRelationship } from './write-relationship.js';

@Resolver(() => Relationship)
export class RelationshipResolver {
  @Mutation(() => Relationship)
  createRelationship(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('input', () => CreateRelationshipInput) input: CreateRelationshipInput,
  ): Promise<Relationship> {
    return ctx.transaction((tx) => createRelationship(tx, eventId, input));
  }

  @Mutation(() => Relationship)
  updateRelationship(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => UpdateRelationshipInput) input: UpdateRelationshipInput,
  ): Promise<Relationship> {
    return ctx.transaction((tx) => updateRelationship(tx, id, input));
  }

  @Mutation(() => GameEvent)
  deleteRelationship(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<GameEvent> {
    return ctx.transaction((tx) => relationships.delete(tx, id));
  }

  @FieldResolver(() => Character)
  characterA(@Root() { characterAId }: Relationship, @Ctx() ctx: RequestContext): Promise<Character | null> {
    return loadCharacter(ctx, characterAId);
  }

  @FieldResolver(() => Character)
  characterB(@Root() { characterBId }: Relationship, @Ctx() ctx: RequestContext): Promise<Character | null> {
    return loadCharacter(ctx, characterBId);
  }
}

@Resolver(() => GameEvent)
export class EventRelationshipsResolver {
  @FieldResolver(() => [Relationship], { nullable: true })
  relationships(@Root() { id }: GameEvent, @Ctx() ctx: RequestContext): Promise<Relationship[]> {
    return loadEventRelationships(ctx, id);
  }

  @FieldResolver(() => RelationshipMatrix, { nullable: true })
  async relationshipMatrix(
    @Root() { id }: GameEvent,
    @Ctx() ctx: RequestContext,
  ): Promise<RelationshipMatrix> {
    return analyseNetwork(
      id,
      ...(await Promise.all([loadEventCharacters(ctx, id), loadEventRelationships(ctx, id)])),
    );
  }
}
