import { Arg, Ctx, Field, InputType, Int, Mutation, Resolver } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { Site } from '../../settings/index.js';
import { updateSite } from './update-site.js';

const NULLABLE = { nullable: true };

@InputType()
class UpdateSiteInput {
  @Field(() => String, NULLABLE) name?: string | null;
  @Field(() => String, NULLABLE) supportEmail?: string | null;
  @Field(() => String, NULLABLE) contactPhone?: string | null;
  @Field(() => String, NULLABLE) postalAddress?: string | null;
  @Field(() => String, NULLABLE) openingHours?: string | null;
  @Field(() => String, NULLABLE) legalNotice?: string | null;
  @Field(() => String, NULLABLE) privacyPolicy?: string | null;
  @Field(() => Boolean, NULLABLE) isSignUpOpen?: boolean | null;
  @Field(() => Boolean, NULLABLE) isCreationOpen?: boolean | null;
  @Field(() => Int, NULLABLE) monthlyEventQuota?: number | null;
  @Field(() => Boolean, NULLABLE) isUnderMaintenance?: boolean | null;
  @Field(() => String, NULLABLE) maintenanceMessage?: string | null;
  @Field(() => Boolean, NULLABLE) adminsNeedSecondFactor?: boolean | null;
}

@Resolver()
export class SiteUpdateResolver {
  @Mutation(() => Site)
  updateSite(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => UpdateSiteInput) input: UpdateSiteInput,
    @Arg('password', () => String, NULLABLE) password?: string | null,
    @Arg('reason', () => String, NULLABLE) reason?: string | null,
  ): Promise<Site> {
    return updateSite(ctx, input, { password, reason });
  }
}
