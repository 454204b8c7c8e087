import { Arg, Args, ArgsType, Ctx, Field, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent } from '../../events/index.js';
import { Registration } from '../../registrations/index.js';
import { loadTeamColumns, loadTeamValues, TeamColumn, TeamValue } from './team-column.entity.js';
import {
  createTeamColumn,
  deleteTeamColumn,
  renameTeamColumn,
  setTeamValues,
  type TeamValueChange,
} from './team-columns.js';

@Resolver(() => GameEvent)
export class TeamColumnResolver {
  @Mutation(() => GameEvent)
  createTeamColumn(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('name', () => String) name: string,
    @Arg('isRequirement', () => Boolean) isRequirement: boolean,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => createTeamColumn(tx, eventId, name, isRequirement));
  }

  @Mutation(() => GameEvent)
  renameTeamColumn(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('name', () => String) name: string,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => renameTeamColumn(tx, id, name));
  }

  @Mutation(() => GameEvent)
  deleteTeamColumn(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<GameEvent> {
    return ctx.transaction((tx) => deleteTeamColumn(tx, id));
  }

  @FieldResolver(() => [TeamColumn], { nullable: true })
  teamColumns(@Root() { id }: GameEvent, @Ctx() ctx: RequestContext): Promise<TeamColumn[]> {
    return loadTeamColumns(ctx, id);
  }
}

@ArgsType()
class TeamValueArgs implements TeamValueChange {
  @Field(() => ID) columnId!: string;
  @Field(() => [ID]) ids!: string[];
  @Field(() => Boolean, { nullable: true }) isTicked?: boolean | null;
  @Field(() => String, { nullable: true }) text?: string | null;
}

@Resolver(() => Registration)
export class TeamValueResolver {
  @Mutation(() => [Registration])
  setTeamValues(
    @Ctx() ctx: RequestContext,
    @Args(() => TeamValueArgs) change: TeamValueArgs,
  ): Promise<Registration[]> {
    return ctx.transaction((tx) => setTeamValues(tx, change));
  }

  @FieldResolver(() => [TeamValue], { nullable: true })
  teamValues(@Root() { id }: Registration, @Ctx() ctx: RequestContext): Promise<TeamValue[]> {
    return loadTeamValues(ctx, id);
  }
}
