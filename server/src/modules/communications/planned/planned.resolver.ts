import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent, loadEvent } from '../../events/index.js';
import { reorderItems } from '../../story/index.js';
import { dueTimeOf } from '../sending/due-time.js';
import { MessageTemplate, templates } from './message-template.entity.js';
import {
  CreateMessageTemplateInput,
  CreateReminderInput,
  UpdateMessageTemplateInput,
  UpdateReminderInput,
} from './planned.inputs.js';
import { loadEventSettings, loadReminders, loadTemplates } from './planned.loaders.js';
import { Reminder, reminders } from './reminder.entity.js';
import { obstacleOf, sendReminder, variableObstacleOf } from './send-reminder.js';
import {
  createMessageTemplate,
  createReminder,
  updateMessageTemplate,
  updateReminder,
} from './write-planned.js';

@Resolver(() => GameEvent)
export class PlannedMessagesResolver {
  @Mutation(() => MessageTemplate)
  createMessageTemplate(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('input', () => CreateMessageTemplateInput) input: CreateMessageTemplateInput,
  ): Promise<MessageTemplate> {
    return ctx.transaction((tx) => createMessageTemplate(tx, eventId, input));
  }

  @Mutation(() => MessageTemplate)
  updateMessageTemplate(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => UpdateMessageTemplateInput) input: UpdateMessageTemplateInput,
  ): Promise<MessageTemplate> {
    return ctx.transaction((tx) => updateMessageTemplate(tx, id, input));
  }

  @Mutation(() => GameEvent)
  deleteMessageTemplate(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<GameEvent> {
    return ctx.transaction((tx) => templates.delete(tx, id));
  }

  @Mutation(() => GameEvent)
  reorderMessages(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('ids', () => [ID]) ids: string[],
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => reorderItems(tx, eventId, ids, [templates, reminders]));
  }

  @FieldResolver(() => [MessageTemplate], { nullable: true })
  messageTemplates(@Root() { id }: GameEvent, @Ctx() ctx: RequestContext): Promise<MessageTemplate[]> {
    return loadTemplates(ctx, id);
  }

  @FieldResolver(() => [Reminder], { nullable: true })
  reminders(@Root() { id }: GameEvent, @Ctx() ctx: RequestContext): Promise<Reminder[]> {
    return loadReminders(ctx, id);
  }
}

@Resolver(() => Reminder)
export class ReminderResolver {
  @Mutation(() => Reminder)
  createReminder(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('input', () => CreateReminderInput) input: CreateReminderInput,
  ): Promise<Reminder> {
    return ctx.transaction((tx) => createReminder(tx, eventId, input));
  }

  @Mutation(() => Reminder)
  updateReminder(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => UpdateReminderInput) input: UpdateReminderInput,
  ): Promise<Reminder> {
    return ctx.transaction((tx) => updateReminder(tx, id, input));
  }

  @Mutation(() => GameEvent)
  deleteReminder(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<GameEvent> {
    return ctx.transaction((tx) => reminders.delete(tx, id));
  }

  @Mutation(() => Reminder)
  sendReminder(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<Reminder> {
    return ctx.transaction((tx) => sendReminder(tx, id));
  }

  @FieldResolver(() => Date, { nullable: true })
  async dueAt(@Root() reminder: Reminder, @Ctx() ctx: RequestContext): Promise<Date | null> {
    const event = await loadEvent(ctx, reminder.eventId);
    return event && dueTimeOf(reminder, event);
  }

  @FieldResolver(() => String, { nullable: true })
  async skipReason(@Root() reminder: Reminder, @Ctx() ctx: RequestContext): Promise<string | null> {
    const { eventId } = reminder;
    const [event, settings] = await Promise.all([loadEvent(ctx, eventId), loadEventSettings(ctx, eventId)]);
    if (!event || !settings) return null;
    const obstacle = obstacleOf(reminder, event, settings, ctx.now);
    return obstacle === null ? variableObstacleOf(ctx, reminder, event) : (obstacle ?? null);
  }
}
