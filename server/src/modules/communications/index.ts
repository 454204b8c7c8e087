import type { Module } from '../../kernel/module.js';
import { eventCopied, eventUpdated } from '../events/index.js';
import { seatsConfirmed } from '../registrations/index.js';
import { AnnouncementResolver, UnreadAnnouncementsResolver } from './announcements/announcement.resolver.js';
import { AudienceResolver } from './audience/audience.resolver.js';
import { alertRegistrants } from './automatic/alerts.js';
import { queueWelcomes, welcomeJob } from './automatic/welcome.js';
import { Campaign } from './campaigns/campaign.entity.js';
import { CampaignResolver, CommunicationCampaignResolver } from './campaigns/campaign.resolver.js';
import { Communication } from './communication.entity.js';
import { CommunicationResolver, EventCommunicationsResolver } from './communication.resolver.js';
import { ComposeResolver } from './compose/compose.resolver.js';
import { Delivery } from './deliveries/delivery.entity.js';
import { DeliveryResolver, TallyResolver } from './deliveries/delivery.resolver.js';
import { DeskResolver } from './desk.resolver.js';
import { copyPlannedMessages } from './planned/copy-planned.js';
import { MessageTemplate } from './planned/message-template.entity.js';
import { PlannedMessagesResolver, ReminderResolver } from './planned/planned.resolver.js';
import { PlatformTemplateResolver } from './planned/platform-template.resolver.js';
import { PlatformTemplate } from './planned/platform-templates.js';
import { Reminder } from './planned/reminder.entity.js';
import { sendDueReminders } from './planned/send-reminder.js';
import { communicationScopes } from './scopes.js';
import { moveMessages } from './sending/due-time.js';
import { releaseDueMessages } from './sending/release.js';
import { CommunicationSettingsResolver } from './settings/settings.resolver.js';
import { SmsConsentResolver } from './settings/sms-consent.resolver.js';

export { countUnreadAnnouncements } from './announcements/announcements.js';
export { createCampaign } from './campaigns/campaigns.js';
export type { RecipientType } from './communication.entity.js';
export { saveDraft, sendCommunication } from './compose/send-communication.js';
export { handOverMessages } from './deliveries/hand-over.js';
export { findPlannedMessages, insertPlannedMessages } from './planned/copy-planned.js';
export { templates, type TemplateType } from './planned/message-template.entity.js';
export { loadPlannedKinds } from './planned/planned.loaders.js';
export { reminders } from './planned/reminder.entity.js';
export {
  checkProposedMessages,
  createMessageTemplate,
  createReminder,
  reminderFields,
  templateFields,
} from './planned/write-planned.js';

export const communicationsModule: Module = {
  entities: [Communication, Delivery, Campaign, MessageTemplate, PlatformTemplate, Reminder],
  resolvers: [
    CommunicationResolver,
    EventCommunicationsResolver,
    DeskResolver,
    ComposeResolver,
    AudienceResolver,
    DeliveryResolver,
    TallyResolver,
    CampaignResolver,
    CommunicationCampaignResolver,
    CommunicationSettingsResolver,
    SmsConsentResolver,
    AnnouncementResolver,
    UnreadAnnouncementsResolver,
    PlannedMessagesResolver,
    ReminderResolver,
    PlatformTemplateResolver,
  ],
  reactions: [
    eventCopied.handledBy(copyPlannedMessages),
    eventUpdated.handledBy(moveMessages),
    eventUpdated.handledBy(alertRegistrants),
    seatsConfirmed.handledBy(queueWelcomes),
  ],
  jobs: [welcomeJob],
  sweeps: [releaseDueMessages, sendDueReminders],
  scopes: communicationScopes,
};
