import type { Module } from '../../kernel/module.js';
import { deliverMailJob } from './deliver-mail.js';
import { Mail } from './mail.entity.js';

export { Mail } from './mail.entity.js';
export { queueMails } from './queue-mails.js';

export const mailModule: Module = { entities: [Mail], jobs: [deliverMailJob] };
