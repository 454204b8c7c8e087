import type { SelectQueryBuilder } from 'typeorm';
import { teamEventIds } from '../../kernel/access.js';
import type { Context } from '../../kernel/context.js';
import { condition } from '../../kernel/policy.js';
import { Conversation } from './conversation.entity.js';

/** Private correspondence: game masters and admins have no way in. */
export function ownConversations(ctx: Context): SelectQueryBuilder<Conversation> {
  const viewer = ctx.requireViewer();
  return ctx.db
    .createQueryBuilder(Conversation, 'conversation')
    .where(
      condition(
        'conversation.userId = :viewerId OR conversation.otherUserId = :viewerId OR conversation.eventId = ANY(:teamIds)',
        { viewerId: viewer.id, teamIds: teamEventIds(viewer, 'ORGANIZER', 'MESSAGES') },
      ),
    );
}
