import { listLoader, rowLoader } from '../../../kernel/loaders.js';
import { entries } from './story-entry.entity.js';

export const loadEntry = rowLoader(
  (ctx, ids) => entries.list(ctx, 'id', ids),
  ({ id }) => id,
);

export const loadEventEntries = listLoader(
  (ctx, eventIds) => entries.list(ctx, 'eventId', eventIds),
  ({ eventId }) => eventId,
);
