import { Arg, Args, ArgsType, Ctx, Field, ID, Query, Resolver } from 'type-graphql';
import { type Page, PageArgs } from '../../../kernel/paging.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { requireEvent } from '../../events/index.js';
import { findDesk } from '../desk.js';
import { listAddressBook } from './address-book.js';
import { type Addressee, AddresseePage } from './addressee.js';
import { findSegmentOptions, SegmentOptions } from './segment-options.js';

@ArgsType()
class AddressBookArgs extends PageArgs {
  @Field(() => ID, { nullable: true }) eventId?: string | null;
  @Field(() => String, { nullable: true }) search?: string | null;
}

@Resolver()
export class AudienceResolver {
  @Query(() => AddresseePage)
  async addressBook(
    @Ctx() ctx: RequestContext,
    @Args(() => AddressBookArgs) args: AddressBookArgs,
  ): Promise<Page<Addressee>> {
    return listAddressBook(ctx, (await findDesk(ctx, args.eventId))?.id ?? null, args);
  }

  @Query(() => SegmentOptions)
  async segmentOptions(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
  ): Promise<SegmentOptions> {
    return findSegmentOptions(ctx, (await requireEvent(ctx, eventId)).id);
  }
}
