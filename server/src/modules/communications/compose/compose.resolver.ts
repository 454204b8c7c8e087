import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Mutation,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { fold } from '../../../kernel/french.js';
import { type Page, PageArgs, slicePage } from '../../../kernel/paging.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { requireNames } from '../audience/address-book.js';
import { type Addressee, AddresseePage } from '../audience/addressee.js';
import { Communication } from '../communication.entity.js';
import { SendCommunicationInput } from '../communication.inputs.js';
import { findDesk } from '../desk.js';
import { releaseCommunication } from '../sending/release.js';
import { COMMON_VARIABLES, findUsableVariables, MessageVariable } from '../variables/variables.js';
import { CommunicationPreview, previewCommunication } from './preview.js';
import { saveDraft, sendCommunication } from './send-communication.js';
import { sendTest } from './send-test.js';
import { cancelCommunication, deleteCommunication } from './withdraw.js';

@ArgsType()
class RecipientsArgs extends PageArgs {
  @Field(() => String, { nullable: true }) search?: string | null;
}

@Resolver(() => CommunicationPreview)
export class ComposeResolver {
  @Query(() => [MessageVariable])
  async messageVariables(
    @Ctx() ctx: RequestContext,
    @Arg('ofAnyEvent', () => Boolean, { defaultValue: false }) ofAnyEvent: boolean,
    @Arg('eventId', () => ID, { nullable: true }) eventId?: string | null,
  ): Promise<MessageVariable[]> {
    return ofAnyEvent ? COMMON_VARIABLES : findUsableVariables(ctx, await findDesk(ctx, eventId));
  }

  @Query(() => CommunicationPreview)
  communicationPreview(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => SendCommunicationInput) input: SendCommunicationInput,
    @Arg('asUserId', () => ID, { nullable: true }) asUserId?: string | null,
  ): Promise<CommunicationPreview> {
    return previewCommunication(ctx, input, asUserId);
  }

  @FieldResolver(() => AddresseePage)
  recipients(
    @Root() { eventId, audience }: CommunicationPreview,
    @Ctx() ctx: RequestContext,
    @Args(() => RecipientsArgs) args: RecipientsArgs,
  ): Page<Addressee> {
    requireNames(ctx, eventId);
    const search = fold(args.search ?? '');
    return slicePage(search ? audience.filter(({ name }) => fold(name).includes(search)) : audience, args);
  }

  @Mutation(() => Communication)
  sendCommunication(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => SendCommunicationInput) input: SendCommunicationInput,
  ): Promise<Communication> {
    return ctx.transaction((tx) => sendCommunication(tx, input));
  }

  @Mutation(() => Communication)
  saveCommunicationDraft(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => SendCommunicationInput) input: SendCommunicationInput,
  ): Promise<Communication> {
    return ctx.transaction((tx) => saveDraft(tx, input));
  }

  @Mutation(() => String)
  sendTestCommunication(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => SendCommunicationInput) input: SendCommunicationInput,
    @Arg('asUserId', () => ID, { nullable: true }) asUserId?: string | null,
  ): Promise<string> {
    return ctx.transaction((tx) => sendTest(tx, input, asUserId));
  }

  @Mutation(() => Communication)
  releaseCommunication(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<Communication> {
    return ctx.transaction((tx) => releaseCommunication(tx, id));
  }

  @Mutation(() => Communication)
  cancelCommunication(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<Communication> {
    return ctx.transaction((tx) => cancelCommunication(tx, id));
  }

  @Mutation(() => ID)
  deleteCommunication(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<string> {
    return ctx.transaction((tx) => deleteCommunication(tx, id));
  }
}
