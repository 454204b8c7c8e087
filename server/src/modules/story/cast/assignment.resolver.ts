import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { loadAll } from '../../../kernel/loaders.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent } from '../../events/index.js';
import { loadRegistration, Registration } from '../../registrations/index.js';
import { Character, type Gender, GenderEnum } from '../characters/character.entity.js';
import { loadCharacter } from '../characters/character.loaders.js';
import { assignCharacter, endAssignment } from './assign-character.js';
import { Assignment } from './assignment.entity.js';
import { loadCharacterAssignments, loadRegistrationAssignments } from './assignment.loaders.js';
import { fillRoles, RoleInput } from './fill-roles.js';

@Resolver(() => Assignment)
export class AssignmentResolver {
  @Mutation(() => Character)
  assignCharacter(
    @Ctx() ctx: RequestContext,
    @Arg('characterId', () => ID) characterId: string,
    @Arg('keepOthers', () => Boolean, { defaultValue: false }) keepOthers: boolean,
    @Arg('registrationId', () => ID, { nullable: true }) registrationId?: string | null,
    @Arg('gender', () => GenderEnum, { nullable: true }) gender?: Gender | null,
  ): Promise<Character> {
    return ctx.transaction((tx) =>
      assignCharacter(tx, characterId, registrationId ?? null, gender, keepOthers),
    );
  }

  @Mutation(() => GameEvent)
  fillRoles(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('roles', () => [RoleInput]) roles: RoleInput[],
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => fillRoles(tx, eventId, roles));
  }

  @Mutation(() => Character)
  endAssignment(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<Character> {
    return ctx.transaction((tx) => endAssignment(tx, id));
  }

  @FieldResolver(() => Registration)
  registration(@Root() assignment: Assignment, @Ctx() ctx: RequestContext): Promise<Registration | null> {
    return loadRegistration(ctx, assignment.registrationId);
  }
}

@Resolver(() => Character)
export class CharacterCastResolver {
  @FieldResolver(() => [Assignment], { nullable: true })
  assignments(@Root() character: Character, @Ctx() ctx: RequestContext): Promise<Assignment[]> {
    return loadCharacterAssignments(ctx, character.id);
  }
}

@Resolver(() => Registration)
export class RegistrationCastResolver {
  @FieldResolver(() => [Character], { nullable: true })
  async characters(@Root() registration: Registration, @Ctx() ctx: RequestContext): Promise<Character[]> {
    const assignments = await loadRegistrationAssignments(ctx, registration.id);
    return loadAll(assignments, ({ characterId }) => loadCharacter(ctx, characterId));
  }
}
