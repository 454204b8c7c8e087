import { Arg, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { findWelcomeTemplate } from '../automatic/welcome.js';
import { findDesk } from '../desk.js';
import { MessageTemplate } from '../planned/message-template.entity.js';
import {
  CommunicationSettings,
  CommunicationSettingsInput,
  resetSettings,
  showSettings,
  updateSettings,
} from './settings.js';

@Resolver(() => CommunicationSettings)
export class CommunicationSettingsResolver {
  @Query(() => CommunicationSettings)
  async communicationSettings(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID, { nullable: true }) eventId?: string | null,
  ): Promise<CommunicationSettings> {
    return showSettings(ctx, (await findDesk(ctx, eventId))?.id ?? null);
  }

  @Mutation(() => CommunicationSettings)
  updateCommunicationSettings(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => CommunicationSettingsInput) input: CommunicationSettingsInput,
    @Arg('eventId', () => ID, { nullable: true }) eventId?: string | null,
  ): Promise<CommunicationSettings> {
    return ctx.transaction((tx) => updateSettings(tx, eventId ?? null, input));
  }

  @Mutation(() => CommunicationSettings)
  resetCommunicationSettings(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
  ): Promise<CommunicationSettings> {
    return ctx.transaction((tx) => resetSettings(tx, eventId));
  }

  @FieldResolver(() => MessageTemplate, { nullable: true })
  async welcomeTemplate(
    @Root() { eventId }: CommunicationSettings,
    @Ctx() ctx: RequestContext,
  ): Promise<MessageTemplate | null> {
    return eventId === null ? null : findWelcomeTemplate(ctx, eventId);
  }
}
