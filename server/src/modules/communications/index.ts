import { type Module, scopeOfEventId, scopeOfUserId } from '../../kernel/module.js';
import { AnnouncementResolver, UnreadAnnouncementsResolver } from './announcement.resolver.js';
import { Communication, CommunicationRecipient } from './communication.entity.js';
import type { SendCommunicationInput } from './communication.inputs.js';
import { CommunicationResolver, EventCommunicationsResolver } from './communication.resolver.js';

export { countUnreadAnnouncements } from './announcements.js';
export { sendCommunication } from './send-communication.js';

export const communicationsModule: Module = {
  entities: [Communication, CommunicationRecipient],
  resolvers: [
    CommunicationResolver,
    EventCommunicationsResolver,
    AnnouncementResolver,
    UnreadAnnouncementsResolver,
  ],
  scopes: {
    Announcement: scopeOfUserId,
    Communication: scopeOfEventId,
    // Running an event gives no right to write to everyone.
    'Mutation.sendCommunication': ({ input }: { input: SendCommunicationInput }) =>
      input.recipientType === 'ALL_USERS' ? {} : scopeOfEventId(input),
  },
};
