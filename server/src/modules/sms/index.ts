import type { Module } from '../../kernel/module.js';
import { deliverSmsJob, giveUpSms } from './deliver-sms.js';
import { Sms } from './sms.entity.js';

export { queueSms, smsSegmentsLeft } from './queue-sms.js';
export { fitSms, type SmsText } from './sms-text.js';
export { Sms } from './sms.entity.js';

export const smsModule: Module = { entities: [Sms], jobs: [deliverSmsJob], reactions: [giveUpSms] };
