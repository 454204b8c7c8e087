import { listLoader, rowLoader } from '../../../kernel/loaders.js';
import { readCommunicationSettingsOf } from '../../settings/index.js';
import { templates } from './message-template.entity.js';
import { reminders } from './reminder.entity.js';

export const loadTemplates = listLoader(
  (ctx, eventIds) => templates.list(ctx, 'eventId', eventIds),
  ({ eventId }) => eventId,
);

export const loadReminders = listLoader(
  (ctx, eventIds) => reminders.list(ctx, 'eventId', eventIds),
  ({ eventId }) => eventId,
);

/** With no policy: a writer who may not read the messages is still told whether there are any. */
export const loadPlannedKinds = listLoader(
  (ctx, eventIds) =>
    ctx.db.query<{ eventId: string; kind: 'TEMPLATE' | 'REMINDER' }[]>(
      `SELECT event_id AS "eventId", 'TEMPLATE' AS kind FROM message_templates WHERE event_id = ANY($1) AND deleted_at IS NULL
       UNION SELECT event_id, 'REMINDER' FROM reminders WHERE event_id = ANY($1) AND deleted_at IS NULL`,
      [eventIds],
    ),
  ({ eventId }) => eventId,
);

export const loadEventSettings = rowLoader(readCommunicationSettingsOf, ({ id }) => id);
