import { subMinutes } from 'date-fns/subMinutes';
import { MoreThan } from 'typeorm';
import type { Context } from '../../kernel/context.js';
import { messageOf, propertyOf } from '../../kernel/errors.js';
import { Job, jobDiscarded } from '../../kernel/jobs.js';
import { MailRejected } from '../../kernel/ports.js';
import { renderHtml, renderText } from './letter.js';
import { Mail } from './mail.entity.js';

/** One less than the queue allows, so that the last attempt is known to be the last. About a day. */
const MAX_ATTEMPTS = 14;

/** At least once: a kill between the send and its record repeats the mail, with the same Message-ID. */
async function deliverMail(ctx: Context, { mailId }: { mailId: string }): Promise<void> {
  const mail = await ctx.db.findOneBy(Mail, { id: mailId, status: 'QUEUED' });
  if (!mail?.body) return;
  const { id, subject, body } = mail;
  const attempts = mail.attempts + 1;
  await ctx.db.update(Mail, id, { attempts, triedAt: ctx.now });
  try {
    await ctx.services.mailer.send({
      id,
      date: mail.createdAt,
      to: { name: mail.toName, address: mail.toAddress },
      senderName: body.senderName,
      replyTo: body.replyTo,
      unsubscribeUrl: body.unsubscribeUrl,
      subject,
      text: renderText(body),
      html: renderHtml(subject, body),
    });
  } catch (error) {
    const failure = { lastError: messageOf(error), replyCode: propertyOf(error, 'responseCode') ?? null };
    const isRejected = error instanceof MailRejected;
    if (isRejected || attempts >= MAX_ATTEMPTS) {
      await ctx.db.update(Mail, id, { ...failure, status: isRejected ? 'REJECTED' : 'FAILED', body: null });
      return;
    }
    await ctx.db.update(Mail, id, failure);
    throw error;
  }
  await ctx.db.update(Mail, id, {
    status: 'SENT',
    body: null,
    lastError: null,
    replyCode: null,
    sentAt: ctx.now,
  });
}

/** For a mail whose job is gone: it would count as queued, and keep its body, for ever. */
export const giveUpMail = jobDiscarded.handledBy(async (tx, { data: { mailId: id } }) => {
  if (typeof id === 'string')
    await tx.db.update(Mail, { id, status: 'QUEUED' }, { status: 'FAILED', body: null });
});

/** The jobs that have just started are not counted yet, so each worker may go over by a few. */
async function bulkAllowance(ctx: Context): Promise<number> {
  const tried = await ctx.db.countBy(Mail, { isBulk: true, triedAt: MoreThan(subMinutes(ctx.now, 1)) });
  return ctx.config.mailRate - tried;
}

export const deliverMailJob = new Job('deliver-mail', deliverMail);
/** A queue of its own, so that someone who waits for a link never waits for a mailing. */
export const deliverBulkMailJob = new Job('deliver-bulk-mail', deliverMail, 'SLOW', bulkAllowance);
