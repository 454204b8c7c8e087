import { Ctx, Field, FieldResolver, Int, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../kernel/request-context.js';
import { maintenanceNoticeOf } from './maintenance.js';
import { readSiteSettings, type SiteSettings } from './site-settings.js';

@ObjectType()
export class Site {
  @Field(() => String) name!: string;
  @Field(() => Boolean) isDemo!: boolean;
  @Field(() => String, { nullable: true }) supportEmail!: string | null;
  @Field(() => String, { nullable: true }) contactPhone!: string | null;
  @Field(() => String, { nullable: true }) postalAddress!: string | null;
  @Field(() => String, { nullable: true }) openingHours!: string | null;
  @Field(() => String, { nullable: true }) legalNotice!: string | null;
  @Field(() => String, { nullable: true }) privacyPolicy!: string | null;
  @Field(() => Boolean) isSignUpOpen!: boolean;
  @Field(() => Boolean) isCreationOpen!: boolean;
  @Field(() => Int) monthlyEventQuota!: number;
  @Field(() => Boolean, { nullable: true }) isUnderMaintenance!: boolean;
  @Field(() => String, { nullable: true }) maintenanceMessage!: string | null;
  @Field(() => Boolean, { nullable: true }) adminsNeedSecondFactor!: boolean;
}

@Resolver(() => Site)
export class SiteResolver {
  @Query(() => Site)
  site(@Ctx() ctx: RequestContext): Promise<Site> {
    return readSiteSettings(ctx);
  }

  @FieldResolver(() => String, { nullable: true })
  maintenanceNotice(@Root() site: SiteSettings): string | null {
    return maintenanceNoticeOf(site);
  }
}
