import { type Module, scopeOfEventId, scopeOfUserId } from '../../kernel/module.js';
import { eventCopied } from '../events/index.js';
import { AnnouncementResolver, UnreadAnnouncementsResolver } from './announcement.resolver.js';
import { Communication, CommunicationRecipient } from './communication.entity.js';
import type { SendCommunicationInput } from './communication.inputs.js';
import { CommunicationResolver, EventCommunicationsResolver } from './communication.resolver.js';
import { copyPlannedMessages } from './planned/copy-planned.js';
import { MessageTemplate, templates } from './planned/message-template.entity.js';
import { PlannedMessagesResolver, ReminderResolver } from './planned/planned.resolver.js';
import { Reminder, reminders } from './planned/reminder.entity.js';
import { sendDueReminders } from './planned/send-reminder.js';

export { countUnreadAnnouncements } from './announcements.js';
export type { RecipientType } from './communication.entity.js';
export { findPlannedMessages, insertPlannedMessages } from './planned/copy-planned.js';
export { templates, type TemplateType } from './planned/message-template.entity.js';
export { reminders } from './planned/reminder.entity.js';
export { loadPlannedKinds } from './planned/planned.loaders.js';
export {
  createMessageTemplate,
  createReminder,
  reminderFields,
  templateFields,
} from './planned/write-planned.js';
export { sendCommunication } from './send-communication.js';

export const communicationsModule: Module = {
  entities: [Communication, CommunicationRecipient, MessageTemplate, Reminder],
  resolvers: [
    CommunicationResolver,
    EventCommunicationsResolver,
    AnnouncementResolver,
    UnreadAnnouncementsResolver,
    PlannedMessagesResolver,
    ReminderResolver,
  ],
  reactions: [eventCopied.handledBy(copyPlannedMessages)],
  sweeps: [sendDueReminders],
  scopes: {
    Announcement: scopeOfUserId,
    Communication: scopeOfEventId,
    MessageTemplate: scopeOfEventId,
    Reminder: scopeOfEventId,
    ...templates.editingScopes('MessageTemplate'),
    ...reminders.editingScopes('Reminder'),
    'Mutation.sendReminder': reminders.scopeOfId,
    'Mutation.reorderMessages': scopeOfEventId,
    // Running an event gives no right to write to everyone.
    'Mutation.sendCommunication': ({ input }: { input: SendCommunicationInput }) =>
      input.recipientType === 'ALL_USERS' ? {} : scopeOfEventId(input),
  },
};
