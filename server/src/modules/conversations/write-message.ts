import { z } from 'zod';
import type { Transaction } from '../../kernel/context.js';
import { forbidden } from '../../kernel/errors.js';
import { newId } from '../../kernel/rows.js';
import { parseInput, requiredText } from '../../kernel/validation.js';
import { displayNameOf, mailUsers, RateLimit, User } from '../accounts/index.js';
import { eventsVisibleTo, lockEvent } from '../events/index.js';
import { findContactState, lockPair } from '../people/index.js';
import { Conversation, ConversationMessage, correspondentIdOf } from './conversation.entity.js';
import { markRead, requireConversation } from './read-conversations.js';

const messageSchema = z.object({ content: requiredText('Le message', 5_000) });
const messages = new RateLimit('conversation', 100, 10);

/** Those who had read everything so far. The others already have a mail about it. */
async function readersToAlert(tx: Transaction, conversation: Conversation): Promise<string[]> {
  const rows = await tx.db.query<{ user_id: string }[]>(
    `SELECT user_id FROM (
       SELECT unnest($2::uuid[]) AS user_id
       UNION SELECT user_id FROM event_standing
       WHERE event_id = $3 AND kind IN ('OWNER', 'ORGANIZER') AND (areas IS NULL OR 'MESSAGES' = ANY(areas))
     ) member LEFT JOIN (SELECT * FROM conversation_reads WHERE conversation_id = $1) reads USING (user_id)
     WHERE user_id <> $4 AND coalesce(read_count, 0) = $5`,
    [
      conversation.id,
      [conversation.userId, conversation.otherUserId],
      conversation.eventId,
      tx.viewer?.id,
      conversation.messageCount,
    ],
  );
  return rows.map((row) => row.user_id);
}

/** Runs under the lock of the pair or of the event, so messages are numbered in turn. */
async function append(
  tx: Transaction,
  between: { userId: string; otherUserId: string } | { userId: string; eventId: string },
  input: { content: string },
): Promise<Conversation> {
  const { content } = parseInput(messageSchema, input);
  const author = await tx.db.findOneByOrFail(User, { id: tx.requireViewer().id });
  await messages.enforce(tx, author.id);
  const conversation =
    (await tx.db.findOneBy(Conversation, between)) ??
    tx.db.create(Conversation, {
      id: newId(),
      otherUserId: null,
      eventId: null,
      messageCount: 0,
      ...between,
    });
  const alerted = await readersToAlert(tx, conversation);

  conversation.messageCount += 1;
  conversation.lastMessageAt = tx.now;
  await tx.db.upsert(Conversation, conversation, ['id']);
  await tx.db.insert(ConversationMessage, {
    id: newId(),
    conversationId: conversation.id,
    number: conversation.messageCount,
    authorId: author.id,
    content,
    createdAt: tx.now,
  });
  await markRead(tx, conversation);
  await mailUsers(tx, alerted, {
    subject: 'Vous avez un nouveau message',
    paragraphs: [`${displayNameOf(author)} vous a écrit.`],
    action: {
      label: 'Lire le message',
      path: `/user/messages?tab=conversations&conversation=${conversation.id}`,
    },
    topic: 'CONVERSATIONS',
  });
  return conversation;
}

export async function writeToContact(
  tx: Transaction,
  contactId: string,
  content: string,
): Promise<Conversation> {
  const { me } = await lockPair(tx, contactId);
  if ((await findContactState(tx, contactId)) !== 'CONTACT')
    throw forbidden('Vous ne pouvez écrire qu’à vos contacts.');
  const [userId, otherUserId] = me.id < contactId ? [me.id, contactId] : [contactId, me.id];
  return append(tx, { userId, otherUserId }, { content });
}

export async function writeToTeam(tx: Transaction, eventId: string, content: string): Promise<Conversation> {
  await lockEvent(tx, eventId, eventsVisibleTo(tx.viewer));
  return append(tx, { userId: tx.requireViewer().id, eventId }, { content });
}

export async function reply(tx: Transaction, conversationId: string, content: string): Promise<Conversation> {
  const conversation = await requireConversation(tx, conversationId);
  const { userId, eventId } = conversation;
  if (eventId === null)
    return writeToContact(tx, correspondentIdOf(conversation, tx.requireViewer().id) ?? '', content);
  await lockEvent(tx, eventId, eventsVisibleTo(tx.viewer));
  return append(tx, { userId, eventId }, { content });
}
