import { rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport, type SendMailOptions } from 'nodemailer';
import type { Settings } from '../kernel/config.js';
import { messageOf, propertyOf } from '../kernel/errors.js';
import { type Mailer, MailRejected, type OutgoingMail } from '../kernel/ports.js';
import { prepareDataDirectory } from './data-directory.js';

/** Short, so that a silent server fails an attempt before its job expires and runs again. */
const SMTP_TIMEOUTS = { connectionTimeout: 5_000, greetingTimeout: 8_000, socketTimeout: 15_000 };

function toMessage(
  { id, senderName = 'Coulisses', unsubscribeUrl, ...mail }: OutgoingMail,
  sender: string,
): SendMailOptions {
  const domain = sender.slice(sender.lastIndexOf('@') + 1);
  // Prepared, since a folded or encoded address is one that mailboxes cannot read.
  const headers = unsubscribeUrl
    ? {
        'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }
    : undefined;
  return { ...mail, headers, from: { name: senderName, address: sender }, messageId: `<${id}@${domain}>` };
}

/** A 5xx about our own login or sender is the operator's to mend, so that mail is kept and retried. */
function isFinalRejection(error: unknown): boolean {
  if (propertyOf(error, 'code') === 'EENVELOPE' && propertyOf(error, 'command') === 'API') return true;
  const isAboutThisMail = ['RCPT TO', 'DATA'].includes(propertyOf(error, 'command') ?? '');
  return isAboutThisMail && Number(propertyOf(error, 'responseCode')) >= 500;
}

function smtpMailer(url: string, sender: string): Mailer {
  const transport = createTransport({ url, ...SMTP_TIMEOUTS });
  return {
    description: `Les e-mails partent par le serveur SMTP ${new URL(url).host}, au nom de ${sender}.`,
    async send(mail) {
      try {
        await transport.sendMail(toMessage(mail, sender));
      } catch (error) {
        throw isFinalRejection(error)
          ? new MailRejected(messageOf(error), propertyOf(error, 'responseCode'))
          : error;
      }
    },
    async verify() {
      await transport.verify();
    },
  };
}

function fileMailer(directory: string, sender: string): Mailer {
  const transport = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  return {
    description: `Sans SMTP_URL, aucun e-mail ne part : chacun est écrit en fichier .eml dans ${directory}.`,
    async send(mail) {
      const { message } = await transport.sendMail(toMessage(mail, sender));
      // Sorts by date; a second attempt lands on the same name.
      const name = `${mail.date.toISOString().replace(/[:.]/g, '-')}-${mail.id}`;
      await prepareDataDirectory(directory);
      await writeFile(join(directory, `.${name}`), message);
      await rename(join(directory, `.${name}`), join(directory, `${name}.eml`));
    },
    verify: () => Promise.resolve(),
  };
}

export function createMailer({ smtpUrl, mailFrom, publicUrl, dataDir }: Settings): Mailer {
  const sender = mailFrom ?? `coulisses@${publicUrl ? new URL(publicUrl).hostname : 'localhost'}`;
  return smtpUrl ? smtpMailer(smtpUrl, sender) : fileMailer(join(dataDir, 'outbox'), sender);
}
