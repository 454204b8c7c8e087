import { Arg, Args, Ctx, Field, ID, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { z } from 'zod';
import { invalidFields } from '../../../kernel/errors.js';
import { applyFilters, idFilter } from '../../../kernel/filters.js';
import { fetchPage, type Page, PageArgs, pageType } from '../../../kernel/paging.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { optionalEmail, parseInput } from '../../../kernel/validation.js';
import { Mail, MailStatusEnum } from '../../mail/index.js';
import { checkRegistration, RegistrationAttempt } from './check-registration.js';
import { checkSheet, resendSheetLink, SheetCheck } from './check-sheet.js';

@ObjectType()
class MailDelivery {
  @Field(() => ID) id!: string;
  @Field(() => String) toAddress!: string;
  @Field(() => String) subject!: string;
  @Field(() => MailStatusEnum) status!: Mail['status'];
  @Field(() => Int) attempts!: number;
  @Field(() => String, { nullable: true }) lastError!: string | null;
  @Field(() => Date) createdAt!: Date;
  @Field(() => Date, { nullable: true }) sentAt!: Date | null;
}

const MailDeliveryPage = pageType('MailDeliveryPage', MailDelivery);
const recipientSchema = z.object({ userId: idFilter, address: optionalEmail });
const RECIPIENTS = { userId: 'mail.userId = :userId', address: 'lower(mail.toAddress) = lower(:address)' };

@Resolver()
export class DiagnosisResolver {
  @Query(() => [RegistrationAttempt])
  registrationCheck(
    @Ctx() ctx: RequestContext,
    @Arg('userId', () => ID) userId: string,
    @Arg('eventId', () => ID) eventId: string,
  ): Promise<RegistrationAttempt[]> {
    return checkRegistration(ctx, userId, eventId);
  }

  @Query(() => SheetCheck)
  sheetCheck(@Ctx() ctx: RequestContext, @Arg('registrationId', () => ID) id: string): Promise<SheetCheck> {
    return checkSheet(ctx, id);
  }

  @Mutation(() => SheetCheck)
  async resendSheetLink(
    @Ctx() ctx: RequestContext,
    @Arg('registrationId', () => ID) id: string,
  ): Promise<SheetCheck> {
    await ctx.transaction((tx) => resendSheetLink(tx, id));
    return checkSheet(ctx, id);
  }

  @Query(() => MailDeliveryPage)
  mailDeliveries(
    @Ctx() ctx: RequestContext,
    @Arg('userId', () => ID, { nullable: true }) userId: string | null | undefined,
    @Arg('address', () => String, { nullable: true }) address: string | null | undefined,
    @Args(() => PageArgs) paging: PageArgs,
  ): Promise<Page<MailDelivery>> {
    const recipient = parseInput(recipientSchema, { userId, address });
    if (!recipient.userId && !recipient.address)
      throw invalidFields({ address: 'Indiquez une personne ou une adresse.' });
    const query = applyFilters(ctx.db.createQueryBuilder(Mail, 'mail'), RECIPIENTS, recipient);
    return fetchPage(query.orderBy('mail.createdAt', 'DESC'), paging);
  }
}
