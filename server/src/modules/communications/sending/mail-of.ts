import type { Config } from '../../../kernel/config.js';
import type { Context } from '../../../kernel/context.js';
import { quoted } from '../../../kernel/french.js';
import { displayNameOf, type Mailbox, unsubscribeUrlOf, User } from '../../accounts/index.js';
import type { MailDraft } from '../../mail/index.js';
import { readSiteSettings, type SettingsInForce } from '../../settings/index.js';
import type { Communication, Texts } from '../communication.entity.js';
import type { Desk } from '../desk.js';
import { fillTexts, type Values } from '../variables/syntax.js';

export interface Voice {
  senderName: string;
  signature: string;
  replyTo: string | null;
  authorName: string;
  siteName: string;
}

export async function findVoice(ctx: Context, settings: SettingsInForce, authorId: string): Promise<Voice> {
  const { senderName, signature, eventId } = settings;
  const author = await ctx.db.findOneByOrFail(User, { id: authorId });
  const { name: siteName, supportEmail } = await readSiteSettings(ctx, ['name', 'supportEmail']);
  // An admin's own address is not for every account to have.
  const replyTo = settings.replyTo ?? (eventId === null ? supportEmail : author.email);
  return { senderName, signature, replyTo, authorName: displayNameOf(author), siteName };
}

export function subjectOf({ subject }: Texts, { isUrgent }: Pick<Communication, 'isUrgent'>): string {
  return isUrgent ? `[Urgent] ${subject}` : subject;
}

export interface Mailing {
  desk: Desk;
  message: Texts & Pick<Communication, 'isUrgent'>;
  voice: Voice;
}

export function mailOf(
  config: Config,
  { desk, message, voice }: Mailing,
  mailbox: Mailbox,
  values: Values,
): MailDraft {
  const texts = fillTexts(message, values);
  const isMarkdown = texts.format === 'MARKDOWN';
  const name = displayNameOf(mailbox);
  return {
    userId: mailbox.id,
    toName: name,
    toAddress: mailbox.address,
    subject: subjectOf(texts, message),
    body: {
      banner: desk?.title ?? voice.siteName,
      title: subjectOf(texts, message),
      paragraphs: isMarkdown ? [] : texts.content.split(/(?:\r?\n){2,}/),
      markdown: isMarkdown ? texts.content : undefined,
      action: desk ? { label: 'Voir l’événement', url: `${config.publicUrl}/events/${desk.id}` } : undefined,
      signature: voice.signature,
      footnote: `Message envoyé à ${name} par ${voice.authorName}, pour ${desk ? quoted(desk.title) : voice.siteName}.`,
      senderName: voice.senderName,
      replyTo: voice.replyTo ?? undefined,
      unsubscribeUrl: unsubscribeUrlOf(config, mailbox.holderId),
    },
  };
}
