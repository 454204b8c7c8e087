import type { Transaction } from '../../../kernel/context.js';
import { type Mail, queueMails } from '../../mail/index.js';
import { displayNameOf } from './names.js';

export interface Letter {
  subject: string;
  paragraphs: string[];
  /** `path` is local: a link never takes its host from a request. */
  action?: { label: string; path: string };
  footnote?: string;
}

interface Recipient {
  id: string;
  firstName: string;
  lastName: string;
  address: string;
}

/** The one recipient lookup: a person's own address, else their guardian's. Those with none are left out. */
function findRecipients(tx: Transaction, userIds: readonly string[]): Promise<Recipient[]> {
  return tx.db.query(
    `SELECT * FROM (
       SELECT person.id, person.first_name AS "firstName", person.last_name AS "lastName",
              coalesce(person.email, person.contact_email, guardian.email, guardian.contact_email) AS address
       FROM users person LEFT JOIN users guardian ON guardian.id = person.guardian_id
       WHERE person.id = ANY($1) AND person.status <> 'SUSPENDED'
     ) recipient WHERE address IS NOT NULL`,
    [userIds],
  );
}

/** Queues one mail per person, so that nobody sees another's address. */
export async function mailUsers(
  tx: Transaction,
  userIds: readonly string[],
  { subject, action, ...letter }: Letter,
): Promise<Pick<Mail, 'id' | 'userId'>[]> {
  const link = action && { label: action.label, url: `${tx.config.publicUrl}${action.path}` };
  const drafts = (await findRecipients(tx, userIds)).map((recipient) => ({
    userId: recipient.id,
    toName: displayNameOf(recipient),
    toAddress: recipient.address,
    subject,
    body: { ...letter, greeting: `Bonjour ${recipient.firstName},`, action: link },
  }));
  return queueMails(tx, drafts);
}
