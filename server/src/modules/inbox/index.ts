import { type Module, scopeOfOwnId, scopeOfUserId } from '../../kernel/module.js';
import { Notification } from './notification.entity.js';
import { NotificationResolver } from './notification.resolver.js';

export { dismissNewsOf, leaveInInboxes, notifyUsers } from './notify-users.js';
export { ownUnreadCounts, UnreadCounts } from './unread-counts.js';

export const inboxModule: Module = {
  entities: [Notification],
  resolvers: [NotificationResolver],
  scopes: { Notification: scopeOfUserId, UnreadCounts: scopeOfOwnId },
};
