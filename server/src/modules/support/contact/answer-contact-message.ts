import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { newId } from '../../../kernel/rows.js';
import { isId, parseInput, requiredText } from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { queueMails } from '../../mail/index.js';
import { readSiteSettings } from '../../settings/index.js';
import { ContactMessage, ContactReply } from './contact-message.entity.js';

async function lockMessage(tx: Transaction, id: string): Promise<ContactMessage> {
  const message =
    isId(id) && (await tx.db.findOne(ContactMessage, { where: { id }, lock: { mode: 'for_no_key_update' } }));
  if (!message) throw new Refusal('NOT_FOUND', 'Ce message n’existe pas, ou plus.');
  return message;
}

async function mailReply(tx: Transaction, { email }: ContactMessage, content: string): Promise<void> {
  const { name, supportEmail } = await readSiteSettings(tx, ['name', 'supportEmail']);
  // Nothing of the message is quoted: its address may be a third party's.
  const body = {
    banner: name,
    senderName: name,
    greeting: 'Bonjour,',
    paragraphs: [content],
    action: supportEmail
      ? undefined
      : { label: 'Nous écrire à nouveau', url: `${tx.config.publicUrl}/contact` },
    footnote: `Cette adresse a été indiquée dans le formulaire de contact du site ${name}.`,
    replyTo: supportEmail ?? undefined,
  };
  await queueMails(tx, [
    { userId: null, toName: '', toAddress: email, subject: 'Réponse à votre message', body },
  ]);
}

export async function replyToContactMessage(
  tx: Transaction,
  id: string,
  text: string,
): Promise<ContactMessage> {
  const { content } = parseInput(z.object({ content: requiredText('La réponse', 10_000) }), {
    content: text,
  });
  const message = await lockMessage(tx, id);
  const last = await tx.db.findOne(ContactReply, { where: { messageId: id }, order: { position: 'DESC' } });
  if (last?.content === content) return message;
  await tx.db.insert(ContactReply, {
    id: newId(),
    messageId: id,
    authorId: tx.requireViewer().id,
    content,
    createdAt: tx.now,
  });
  await tx.db.update(ContactMessage, id, { status: 'ANSWERED' });
  await mailReply(tx, message, content);
  await recordAudit(tx, 'contact_message.answered', { userId: message.userId, details: { messageId: id } });
  return { ...message, status: 'ANSWERED' };
}

export async function setContactMessageClosed(
  tx: Transaction,
  id: string,
  isClosed: boolean,
): Promise<ContactMessage> {
  const message = await lockMessage(tx, id);
  if ((message.status === 'CLOSED') === isClosed) return message;
  const status = isClosed ? 'CLOSED' : 'OPEN';
  await tx.db.update(ContactMessage, id, { status });
  await recordAudit(tx, isClosed ? 'contact_message.closed' : 'contact_message.reopened', {
    userId: message.userId,
    details: { messageId: id },
  });
  return { ...message, status };
}
