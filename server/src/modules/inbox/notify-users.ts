import type { Transaction } from '../../kernel/context.js';
import { insertAll, newId } from '../../kernel/rows.js';
import { together } from '../../kernel/together.js';
import { type Letter, mailUsers } from '../accounts/index.js';
import { Notification } from './notification.entity.js';

/** Its subject and first paragraph. */
export async function leaveInInboxes(
  tx: Transaction,
  userIds: readonly string[],
  letter: Letter,
  namedUserId?: string,
): Promise<void> {
  const content = {
    title: letter.subject,
    text: letter.paragraphs[0],
    path: letter.action?.path,
    namedUserId,
  };
  // The receipt of one's own action is not news.
  const isRead = (userId: string): boolean => userId === tx.viewer?.id;
  await insertAll(
    tx.db,
    Notification,
    userIds.map((userId) => ({ ...content, id: newId(), userId, createdAt: tx.now, isRead: isRead(userId) })),
  );
}

/** Mails the letter, and leaves it in each inbox. */
export async function notifyUsers(
  tx: Transaction,
  userIds: readonly string[],
  letter: Letter,
  namedUserId?: string,
): Promise<void> {
  await together(leaveInInboxes(tx, userIds, letter, namedUserId), mailUsers(tx, userIds, letter));
}

/** For news about someone that the viewer has now acted on. */
export async function dismissNewsOf(tx: Transaction, namedUserId: string): Promise<void> {
  await tx.db.delete(Notification, { userId: tx.requireViewer().id, namedUserId });
}
