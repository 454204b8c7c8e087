import { Ctx, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import { loadAll } from '../../../kernel/loaders.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { type Plays, PlaysEnum } from '../../registrations/index.js';
import { Character, KnownSheet, loadCharacter, loadKnownSheets } from '../../story/index.js';
import { CastingPlayer, WishedPerson } from './casting.types.js';
import type { Entrant } from './find-entrants.js';

@Resolver(() => CastingPlayer)
export class CastingPlayerResolver {
  @FieldResolver(() => String, { nullable: true })
  tierName(@Root() { tier }: Entrant): string | null {
    return tier && !tier.isDefault ? tier.name : null;
  }

  @FieldResolver(() => PlaysEnum, { nullable: true })
  ownPlays(@Root() { rules }: Entrant): Plays | null {
    return rules.plays;
  }

  @FieldResolver(() => [WishedPerson])
  people(@Root() { people }: Entrant): WishedPerson[] {
    return people;
  }

  @FieldResolver(() => Int)
  weight(@Root() { rules }: Entrant): number {
    return rules.weight;
  }

  @FieldResolver(() => Character, { nullable: true })
  async pinned(@Root() { rules }: Entrant, @Ctx() ctx: RequestContext): Promise<Character | null> {
    return rules.pinnedId ? loadCharacter(ctx, rules.pinnedId) : null;
  }

  @FieldResolver(() => [Character])
  banned(@Root() { rules }: Entrant, @Ctx() ctx: RequestContext): Promise<Character[]> {
    return loadAll(rules.bannedIds, (id) => loadCharacter(ctx, id));
  }

  @FieldResolver(() => [KnownSheet])
  knownSheets(@Root() { id }: Entrant, @Ctx() ctx: RequestContext): Promise<KnownSheet[]> {
    return loadKnownSheets(ctx, id);
  }
}
