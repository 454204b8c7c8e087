import { z } from 'zod';
import type { Transaction } from '../../kernel/context.js';
import { invalidFields } from '../../kernel/errors.js';
import { quoted } from '../../kernel/french.js';
import { insertAll, newId } from '../../kernel/rows.js';
import { parseInput, requiredLine, requiredText } from '../../kernel/validation.js';
import { displayNameOf, type Letter, mailUsers, User } from '../accounts/index.js';
import { recordAudit } from '../audit/index.js';
import { type GameEvent, lockEvent } from '../events/index.js';
import { findAudience } from './audience.js';
import { Communication, CommunicationRecipient } from './communication.entity.js';
import type { SendCommunicationInput } from './communication.inputs.js';

const messageSchema = z.object({ subject: requiredLine('L’objet'), content: requiredText('Le message') });

function letterOf(
  { subject, content, isUrgent }: Communication,
  sender: User,
  event: GameEvent | null,
): Letter {
  return {
    subject: isUrgent ? `[Urgent] ${subject}` : subject,
    paragraphs: content.split(/(?:\r?\n){2,}/),
    action: event ? { label: 'Voir l’événement', path: `/events/${event.id}` } : undefined,
    topic: isUrgent ? undefined : 'ANNOUNCEMENTS',
    footnote: `Message envoyé par ${displayNameOf(sender)}, pour ${event ? quoted(event.title) : 'Coulisses'}.`,
  };
}

export async function sendCommunication(
  tx: Transaction,
  input: SendCommunicationInput,
): Promise<Communication> {
  const { recipientType, eventId = null } = input;
  const message = parseInput(messageSchema, input);
  if (recipientType === 'ALL_USERS' && eventId !== null) {
    throw invalidFields({ recipientType: 'Un message à tous les utilisateurs ne dépend d’aucun événement.' });
  }
  if (recipientType !== 'ALL_USERS' && eventId === null) {
    throw invalidFields({ eventId: 'Choisissez l’événement concerné.' });
  }
  const event = eventId === null ? null : await lockEvent(tx, eventId);
  const userIds = await findAudience(tx, recipientType, eventId);
  if (userIds.length === 0) {
    throw invalidFields({
      recipientType: 'Personne ne recevrait ce message : aucune inscription n’est confirmée.',
    });
  }

  const sender = await tx.db.findOneByOrFail(User, { id: tx.requireViewer().id });
  const communication = tx.db.create(Communication, {
    ...message,
    id: newId(),
    eventId,
    senderId: sender.id,
    recipientType,
    isUrgent: input.isUrgent ?? false,
    recipientCount: userIds.length,
    createdAt: tx.now,
  });
  await tx.db.insert(Communication, communication);
  const mails = await mailUsers(tx, userIds, letterOf(communication, sender, event));
  const mailIds = new Map(mails.map(({ userId, id }) => [userId, id]));
  await insertAll(
    tx.db,
    CommunicationRecipient,
    userIds.map((userId) => ({ communicationId: communication.id, userId, mailId: mailIds.get(userId) })),
  );
  await recordAudit(tx, 'communication.sent', { eventId, details: { communicationId: communication.id } });
  return communication;
}
