import { Arg, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { Communication } from '../communication.entity.js';
import { loadCampaignMessages } from '../communication.loaders.js';
import { findDesk } from '../desk.js';
import { Campaign } from './campaign.entity.js';
import { createCampaign, deleteCampaign, listCampaigns, loadCampaign, updateCampaign } from './campaigns.js';

@Resolver(() => Campaign)
export class CampaignResolver {
  @Query(() => [Campaign])
  async campaigns(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID, { nullable: true }) eventId?: string | null,
  ): Promise<Campaign[]> {
    return listCampaigns(ctx, await findDesk(ctx, eventId));
  }

  @Mutation(() => Campaign)
  createCampaign(
    @Ctx() ctx: RequestContext,
    @Arg('name', () => String) name: string,
    @Arg('eventId', () => ID, { nullable: true }) eventId?: string | null,
    @Arg('description', () => String, { nullable: true }) description?: string | null,
  ): Promise<Campaign> {
    return ctx.transaction((tx) => createCampaign(tx, eventId ?? null, { name, description }));
  }

  @Mutation(() => Campaign)
  updateCampaign(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('name', () => String, { nullable: true }) name?: string | null,
    @Arg('isPaused', () => Boolean, { nullable: true }) isPaused?: boolean | null,
    @Arg('description', () => String, { nullable: true }) description?: string | null,
  ): Promise<Campaign> {
    return ctx.transaction((tx) => updateCampaign(tx, id, { name, description, isPaused }));
  }

  @Mutation(() => ID)
  deleteCampaign(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<string> {
    return ctx.transaction((tx) => deleteCampaign(tx, id));
  }

  @FieldResolver(() => [Communication])
  messages(@Root() { id }: Campaign, @Ctx() ctx: RequestContext): Promise<Communication[]> {
    return loadCampaignMessages(ctx, id);
  }
}

@Resolver(() => Communication)
export class CommunicationCampaignResolver {
  @FieldResolver(() => Campaign, { nullable: true })
  async campaign(
    @Root() { campaignId }: Communication,
    @Ctx() ctx: RequestContext,
  ): Promise<Campaign | null> {
    return campaignId === null ? null : loadCampaign(ctx, campaignId);
  }
}
