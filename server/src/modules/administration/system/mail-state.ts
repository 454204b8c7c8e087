import { subHours } from 'date-fns/subHours';
import { Field, Int, ObjectType } from 'type-graphql';
import { In, MoreThan } from 'typeorm';
import type { Context, Transaction } from '../../../kernel/context.js';
import { typeset } from '../../../kernel/french.js';
import { mailUsers, RateLimit } from '../../accounts/index.js';
import { recordAudit } from '../../audit/index.js';
import { Mail, MailStatusEnum } from '../../mail/index.js';

const TEST_SUBJECT = 'Test de l’envoi des e-mails';
const tests = new RateLimit('test-mail-server', 10, 60);

@ObjectType()
class MailTest {
  @Field(() => String) toAddress!: string;
  @Field(() => MailStatusEnum) status!: Mail['status'];
  @Field(() => String, { nullable: true }) lastError!: string | null;
  @Field(() => Date) createdAt!: Date;
}

@ObjectType()
export class MailState {
  @Field(() => String) description!: string;
  @Field(() => Boolean) hasServer!: boolean;
  @Field(() => Int) queued!: number;
  @Field(() => Int) sent!: number;
  @Field(() => Int) failed!: number;
  @Field(() => MailTest, { nullable: true }) lastTest!: MailTest | null;
}

export async function readMailState(ctx: Context): Promise<MailState> {
  const lastDay = MoreThan(subHours(ctx.now, 24));
  return {
    description: typeset(ctx.services.mailer.description),
    hasServer: ctx.config.smtpUrl !== undefined,
    queued: await ctx.db.countBy(Mail, { status: 'QUEUED' }),
    sent: await ctx.db.countBy(Mail, { sentAt: lastDay }),
    failed: await ctx.db.countBy(Mail, { status: In(['REJECTED', 'FAILED']), triedAt: lastDay }),
    lastTest: await ctx.db.findOne(Mail, {
      where: { userId: ctx.requireViewer().id, subject: TEST_SUBJECT },
      order: { createdAt: 'DESC' },
    }),
  };
}

export async function sendTestMail(tx: Transaction): Promise<void> {
  const { id } = tx.requireViewer();
  await tests.enforce(tx, id);
  await mailUsers(tx, [id], {
    subject: TEST_SUBJECT,
    paragraphs: ['Si vous lisez ce message, le site sait envoyer des e-mails.'],
    action: { label: 'Ouvrir les paramètres', path: '/admin/settings' },
  });
  await recordAudit(tx, 'mail.tested', {});
}
