import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { Refusal } from '../../../kernel/errors.js';
import { listLoader } from '../../../kernel/loaders.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent } from '../../events/index.js';
import { Character } from '../characters/character.entity.js';
import { Faction } from '../factions/faction.entity.js';

import { Attachment, holderOf, storyFiles } from './story-file.entity.js';

const loadCharacterFiles = listLoader(
  (ctx, ids) => storyFiles.list(ctx, 'characterId', ids),
  ({ characterId }) => characterId,
);
const loadFactionFiles = listLoader(
  (ctx, ids) => storyFiles.list(ctx, 'factionId', ids),
  ({ factionId }) => factionId,
);

@Resolver(() => Character)
export class CharacterAttachmentsResolver {
  @Mutation(() => GameEvent)
  deleteAttachment(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<GameEvent> {
    return ctx.transaction(async (tx) => {
      if (!holderOf(await storyFiles.find(tx, id)))
        throw new Refusal(
          'INVALID_STATE',
          'Cette image n’est pas une pièce jointe : retirez-la du texte ou du portrait.',
        );
      return storyFiles.delete(tx, id);
    });
  }

  @FieldResolver(() => [Attachment], { nullable: true })
  attachments(@Root() { id }: Character, @Ctx() ctx: RequestContext): Promise<Attachment[]> {
    return loadCharacterFiles(ctx, id);
  }
}

@Resolver(() => Faction)
export class FactionAttachmentsResolver {
  @FieldResolver(() => [Attachment], { nullable: true })
  attachments(@Root() { id }: Faction, @Ctx() ctx: RequestContext): Promise<Attachment[]> {
    return loadFactionFiles(ctx, id);
  }
}
