import type { Context } from '../../../kernel/context.js';
import type { MailTopic } from './user.entity.js';

export interface Mailbox {
  id: string;
  firstName: string;
  lastName: string;
  address: string;
  /** The person, or their guardian: whose address it is. */
  holderId: string;
}

interface Unreachable {
  id: string;
  obstacle: 'SUSPENDED' | 'NO_ADDRESS' | 'UNSUBSCRIBED';
}

/** The one recipient lookup: a person's own address, else their guardian's. A `topic` makes the mail optional. */
export function findMailboxes(
  ctx: Context,
  userIds: readonly string[],
  topic?: MailTopic,
): Promise<((Mailbox & { obstacle: null }) | Unreachable)[]> {
  return ctx.db.query(
    `SELECT person.id, person.first_name AS "firstName", person.last_name AS "lastName",
            coalesce(holder.email, holder.contact_email) AS address, holder.id AS "holderId",
            CASE WHEN person.status = 'SUSPENDED' THEN 'SUSPENDED'
                 WHEN coalesce(holder.email, holder.contact_email) IS NULL THEN 'NO_ADDRESS'
                 WHEN $2::text IS NOT NULL AND (person.status = 'INACTIVE' OR $2 = ANY(holder.muted_mail_topics))
                   THEN 'UNSUBSCRIBED'
            END AS obstacle
     FROM users person JOIN users holder ON holder.id =
       CASE WHEN coalesce(person.email, person.contact_email) IS NULL THEN coalesce(person.guardian_id, person.id) ELSE person.id END
     WHERE person.id = ANY($1)`,
    [userIds, topic ?? null],
  );
}
