import { Arg, Ctx, Field, InputType, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { RequestContext } from '../../kernel/request-context.js';
import { readSiteSettings } from './site-settings.js';
import { updateSite } from './update-site.js';

@ObjectType()
@InputType('UpdateSiteInput')
class EditableSite {
  @Field(() => String, { nullable: true }) supportEmail?: string | null;
  @Field(() => String, { nullable: true }) contactPhone?: string | null;
  @Field(() => String, { nullable: true }) postalAddress?: string | null;
  @Field(() => String, { nullable: true }) openingHours?: string | null;
  @Field(() => Boolean, { nullable: true }) adminsNeedSecondFactor?: boolean | null;
}

@ObjectType()
class Site extends EditableSite {
  @Field(() => Boolean) isDemo!: boolean;
}

@Resolver()
export class SiteResolver {
  @Query(() => Site)
  site(@Ctx() ctx: RequestContext): Promise<Site> {
    return readSiteSettings(ctx);
  }

  @Mutation(() => Site)
  updateSite(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => EditableSite) input: EditableSite,
  ): Promise<Site> {
    return ctx.transaction((tx) => updateSite(tx, input));
  }
}
