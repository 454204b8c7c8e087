import type { Transaction } from '../../kernel/context.js';
import type { Standing } from '../../kernel/viewer.js';
import type { RecipientType } from './communication.entity.js';

const STANDINGS: Record<Exclude<RecipientType, 'ALL_USERS'>, Standing['kind'][]> = {
  PARTICIPANTS: ['PARTICIPANT'],
  ORGANIZERS: ['OWNER', 'ORGANIZER', 'GAME_MASTER'],
};

export async function findAudience(
  tx: Transaction,
  type: RecipientType,
  eventId: string | null,
): Promise<string[]> {
  const rows: { id: string }[] =
    type === 'ALL_USERS'
      ? await tx.db.query("SELECT id FROM users WHERE status = 'ACTIVE' AND email IS NOT NULL")
      : await tx.db.query(
          'SELECT DISTINCT user_id AS id FROM event_standing WHERE event_id = $1 AND kind = ANY($2)',
          [eventId, STANDINGS[type]],
        );
  return rows.map(({ id }) => id);
}
