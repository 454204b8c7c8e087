import type { Context } from '../../kernel/context.js';
import { messageOf } from '../../kernel/errors.js';
import { Job } from '../../kernel/jobs.js';
import { MailRejected } from '../../kernel/ports.js';
import { renderHtml, renderText } from './letter.js';
import { Mail } from './mail.entity.js';

/** At least once: a kill between the send and its record repeats the mail, with the same Message-ID. */
async function deliverMail(ctx: Context, { mailId }: { mailId: string }): Promise<void> {
  const mail = await ctx.db.findOneBy(Mail, { id: mailId, status: 'QUEUED' });
  if (!mail?.body) return;
  try {
    await ctx.services.mailer.send({
      id: mail.id,
      date: mail.createdAt,
      to: { name: mail.toName, address: mail.toAddress },
      replyTo: mail.body.replyTo,
      subject: mail.subject,
      text: renderText(mail.body),
      html: renderHtml(mail.body),
    });
  } catch (error) {
    const lastError = messageOf(error);
    if (error instanceof MailRejected) {
      await ctx.db.update(Mail, mailId, { status: 'REJECTED', body: null, lastError });
      return;
    }
    await ctx.db.update(Mail, mailId, { lastError });
    throw error;
  }
  await ctx.db.update(Mail, mailId, { status: 'SENT', body: null, lastError: null, sentAt: ctx.now });
}

export const deliverMailJob = new Job('deliver-mail', deliverMail);
