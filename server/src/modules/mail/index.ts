import type { Module } from '../../kernel/module.js';
import { deliverBulkMailJob, deliverMailJob, giveUpMail } from './deliver-mail.js';
import { Mail } from './mail.entity.js';

export { renderPage } from './layout.js';
export type { LetterBody } from './letter.js';
export { Mail, MailStatusEnum } from './mail.entity.js';
export { type MailDraft, queueMails } from './queue-mails.js';

export const mailModule: Module = {
  entities: [Mail],
  jobs: [deliverMailJob, deliverBulkMailJob],
  reactions: [giveUpMail],
};
