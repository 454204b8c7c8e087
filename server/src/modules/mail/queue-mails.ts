import type { Transaction } from '../../kernel/context.js';
import { insertAll, newId } from '../../kernel/rows.js';
import { together } from '../../kernel/together.js';
import { deliverBulkMailJob, deliverMailJob } from './deliver-mail.js';
import { Mail } from './mail.entity.js';

export type MailDraft = Pick<Mail, 'userId' | 'toName' | 'toAddress' | 'subject' | 'body'>;

/** DIRECT is not throttled. The other two share the throttle, and NEWS waits for PRESSING. */
type Lane = 'DIRECT' | 'PRESSING' | 'NEWS';

/** Returns their ids, in order. */
export async function queueMails(
  tx: Transaction,
  drafts: MailDraft[],
  lane: Lane = drafts.length > 1 ? 'PRESSING' : 'DIRECT',
): Promise<string[]> {
  const isBulk = lane !== 'DIRECT';
  const mails = drafts.map((draft) => ({
    ...draft,
    id: newId(),
    status: 'QUEUED' as const,
    isBulk,
    createdAt: tx.now,
  }));
  const payloads = mails.map(({ id }) => ({ mailId: id }));
  await together(
    insertAll(tx.db, Mail, mails),
    (isBulk ? deliverBulkMailJob : deliverMailJob).enqueue(tx, payloads, lane === 'NEWS' ? 0 : 1),
  );
  return mails.map(({ id }) => id);
}
