import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { loadUser, User } from '../../accounts/index.js';
import { Registration } from '../../registrations/index.js';
import { addNote, deleteNote, loadNotes, RegistrationNote } from './notes.js';

@Resolver(() => Registration)
export class RegistrationNotesResolver {
  @Mutation(() => Registration)
  addRegistrationNote(
    @Ctx() ctx: RequestContext,
    @Arg('registrationId', () => ID) id: string,
    @Arg('text', () => String) text: string,
  ): Promise<Registration> {
    return ctx.transaction((tx) => addNote(tx, id, text));
  }

  @Mutation(() => Registration)
  deleteRegistrationNote(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<Registration> {
    return ctx.transaction((tx) => deleteNote(tx, id));
  }

  @FieldResolver(() => [RegistrationNote], { nullable: true })
  notes(@Root() { id }: Registration, @Ctx() ctx: RequestContext): Promise<RegistrationNote[]> {
    return loadNotes(ctx, id);
  }
}

@Resolver(() => RegistrationNote)
export class NoteResolver {
  @FieldResolver(() => User)
  author(@Root() { authorId }: RegistrationNote, @Ctx() ctx: RequestContext): Promise<User | null> {
    return loadUser(ctx, authorId);
  }
}
