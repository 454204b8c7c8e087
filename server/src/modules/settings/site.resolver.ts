import { Ctx, Field, ObjectType, Query, Resolver } from 'type-graphql';
import { RequestContext } from '../../kernel/request-context.js';
import { readSiteSettings } from './site-settings.js';

@ObjectType()
class Site {
  @Field(() => Boolean) isDemo!: boolean;
}

@Resolver()
export class SiteResolver {
  @Query(() => Site)
  site(@Ctx() ctx: RequestContext): Promise<Site> {
    return readSiteSettings(ctx);
  }
}
