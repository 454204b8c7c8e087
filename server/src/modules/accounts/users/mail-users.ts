import type { Transaction } from '../../../kernel/context.js';
import { together } from '../../../kernel/together.js';
import { type LetterBody, queueMails } from '../../mail/index.js';
import { readCommunicationSettings, readSiteSettings } from '../../settings/index.js';
import { findMailboxes, type Mailbox } from './mailboxes.js';
import { displayNameOf } from './names.js';
import type { MailTopic, User } from './user.entity.js';

export interface Letter {
  /** Whose sender name and signature it takes. With none, those that an admin chose, if any. */
  event?: { id: string; title: string };
  subject: string;
  paragraphs: string[];
  /** `path` is local: a link never takes its host from a request. */
  action?: { label: string; path: string };
  footnote?: string;
  /** Makes it optional mail, which a person can turn off. */
  topic?: MailTopic;
}

async function bodyOf(tx: Transaction, { event, paragraphs, action, footnote }: Letter): Promise<LetterBody> {
  const settings = await readCommunicationSettings(tx, event?.id ?? null);
  // « Équipe d’Organisation » is no name for a password reset to come from.
  const { senderName, signature, replyTo } = event ? settings : settings.own;
  const banner = event?.title ?? (await readSiteSettings(tx, ['name'])).name;
  return {
    banner,
    paragraphs,
    action: action && { label: action.label, url: tx.config.publicUrl + action.path },
    footnote,
    senderName: senderName ?? banner,
    signature,
    replyTo: replyTo ?? undefined,
  };
}

async function queueLetter(
  tx: Transaction,
  mailboxes: Omit<Mailbox, 'holderId'>[],
  subject: string,
  body: LetterBody,
): Promise<void> {
  const drafts = mailboxes.map((mailbox) => ({
    subject,
    body: { ...body, greeting: `Bonjour ${mailbox.firstName},` },
    userId: mailbox.id,
    toName: displayNameOf(mailbox),
    toAddress: mailbox.address,
  }));
  await queueMails(tx, drafts);
}

/** Queues one mail per person, so that nobody sees another's address. */
export async function mailUsers(tx: Transaction, userIds: readonly string[], letter: Letter): Promise<void> {
  if (userIds.length === 0) return;
  const [mailboxes, body] = await together(findMailboxes(tx, userIds, letter.topic), bodyOf(tx, letter));
  await queueLetter(
    tx,
    mailboxes.filter((mailbox) => mailbox.obstacle === null),
    letter.subject,
    body,
  );
}

/** For an address that is not the user's yet. */
export async function mailUserAt(
  tx: Transaction,
  user: User,
  address: string,
  letter: Letter,
): Promise<void> {
  await queueLetter(tx, [{ ...user, address }], letter.subject, await bodyOf(tx, letter));
}

/** For people known only by their address. The mail is the same whether or not they have an account. */
export async function mailAddresses(
  tx: Transaction,
  addresses: readonly string[],
  letter: Letter,
): Promise<void> {
  const body = { ...(await bodyOf(tx, letter)), greeting: 'Bonjour,' };
  await queueMails(
    tx,
    addresses.map((toAddress) => ({ subject: letter.subject, body, userId: null, toName: '', toAddress })),
  );
}
