import type { Transaction } from '../../kernel/context.js';
import { insertAll, newId } from '../../kernel/rows.js';
import { deliverMailJob } from './deliver-mail.js';
import { Mail } from './mail.entity.js';

export type MailDraft = Pick<Mail, 'userId' | 'toName' | 'toAddress' | 'subject' | 'body'>;

/** Someone waiting for a link goes ahead of a mailing. */
const PRIORITY = { single: 1, bulk: 0 };

export async function queueMails(
  tx: Transaction,
  drafts: MailDraft[],
): Promise<Pick<Mail, 'id' | 'userId'>[]> {
  const mails = drafts.map((draft) => ({
    ...draft,
    id: newId(),
    status: 'QUEUED' as const,
    createdAt: tx.now,
  }));
  await insertAll(tx.db, Mail, mails);
  await deliverMailJob.enqueue(
    tx,
    mails.map(({ id }) => ({ mailId: id })),
    mails.length === 1 ? PRIORITY.single : PRIORITY.bulk,
  );
  return mails;
}
