import type { Transaction } from '../../../kernel/context.js';
import { type Mail, queueMails } from '../../mail/index.js';
import { displayNameOf } from './names.js';
import type { MailTopic, User } from './user.entity.js';

export interface Letter {
  subject: string;
  paragraphs: string[];
  /** `path` is local: a link never takes its host from a request. */
  action?: { label: string; path: string };
  footnote?: string;
  /** Makes it optional mail, which a person can turn off. */
  topic?: MailTopic;
}

interface Recipient {
  id: string;
  firstName: string;
  lastName: string;
  address: string;
}

/** The one recipient lookup: a person's own address, else their guardian's. Those with none are left out. */
function findRecipients(
  tx: Transaction,
  userIds: readonly string[],
  topic?: MailTopic,
): Promise<Recipient[]> {
  return tx.db.query(
    `SELECT * FROM (
       SELECT person.id, person.first_name AS "firstName", person.last_name AS "lastName",
              coalesce(person.email, person.contact_email, guardian.email, guardian.contact_email) AS address
       FROM users person LEFT JOIN users guardian ON guardian.id = person.guardian_id
       WHERE person.id = ANY($1) AND person.status <> 'SUSPENDED'
         AND ($2::text IS NULL OR person.status <> 'INACTIVE' AND $2 <> ALL(person.muted_mail_topics))
     ) recipient WHERE address IS NOT NULL`,
    [userIds, topic ?? null],
  );
}

type QueuedMails = Promise<Pick<Mail, 'id' | 'userId'>[]>;

function draftOf(tx: Transaction, letter: Letter, greeting: string): Pick<Mail, 'subject' | 'body'> {
  const { subject, paragraphs, footnote } = letter;
  const action = letter.action && {
    label: letter.action.label,
    url: tx.config.publicUrl + letter.action.path,
  };
  return { subject, body: { greeting, paragraphs, action, footnote } };
}

function queueLetter(tx: Transaction, recipients: Recipient[], letter: Letter): QueuedMails {
  const drafts = recipients.map((recipient) => ({
    ...draftOf(tx, letter, `Bonjour ${recipient.firstName},`),
    userId: recipient.id,
    toName: displayNameOf(recipient),
    toAddress: recipient.address,
  }));
  return queueMails(tx, drafts);
}

/** Queues one mail per person, so that nobody sees another's address. */
export async function mailUsers(tx: Transaction, userIds: readonly string[], letter: Letter): QueuedMails {
  return queueLetter(tx, await findRecipients(tx, userIds, letter.topic), letter);
}

/** For an address that is not the user's yet. */
export function mailUserAt(tx: Transaction, user: User, address: string, letter: Letter): QueuedMails {
  return queueLetter(tx, [{ ...user, address }], letter);
}

/** For people known only by their address. The mail is the same whether or not they have an account. */
export function mailAddresses(tx: Transaction, addresses: readonly string[], letter: Letter): QueuedMails {
  const draft = { ...draftOf(tx, letter, 'Bonjour,'), userId: null, toName: '' };
  return queueMails(
    tx,
    addresses.map((toAddress) => ({ ...draft, toAddress })),
  );
}
