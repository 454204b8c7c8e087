import { Arg, Ctx, FieldResolver, ID, Int, Mutation, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent } from '../../events/index.js';
import { Registration } from '../registration.entity.js';
import { chooseOptions } from './choose-options.js';
import { ChosenOption, loadChosenOptions, OptionChoiceInput } from './chosen-option.entity.js';
import { loadOptions, Option, OptionInput } from './option.entity.js';
import { createOption, deleteOption, updateOption } from './write-option.js';

@Resolver(() => GameEvent)
export class EventOptionsResolver {
  @Mutation(() => GameEvent)
  createOption(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('input', () => OptionInput) input: OptionInput,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => createOption(tx, eventId, input));
  }

  @Mutation(() => GameEvent)
  updateOption(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => OptionInput) input: OptionInput,
    @Arg('version', () => Int, { nullable: true }) version?: number | null,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => updateOption(tx, id, input, version));
  }

  @Mutation(() => GameEvent)
  deleteOption(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<GameEvent> {
    return ctx.transaction((tx) => deleteOption(tx, id));
  }

  @FieldResolver(() => [Option])
  options(@Root() { id }: GameEvent, @Ctx() ctx: RequestContext): Promise<Option[]> {
    return loadOptions(ctx, id);
  }
}

@Resolver(() => Registration)
export class RegistrationOptionsResolver {
  @Mutation(() => Registration)
  chooseOptions(
    @Ctx() ctx: RequestContext,
    @Arg('registrationId', () => ID) id: string,
    @Arg('choices', () => [OptionChoiceInput]) choices: OptionChoiceInput[],
  ): Promise<Registration> {
    return ctx.transaction((tx) => chooseOptions(tx, id, choices));
  }

  @FieldResolver(() => [ChosenOption], { nullable: true })
  async options(@Root() { id, userId }: Registration, @Ctx() ctx: RequestContext): Promise<ChosenOption[]> {
    // The user is for the choice's scope.
    return (await loadChosenOptions(ctx, id)).map((chosen) => ({ ...chosen, userId }));
  }
}
