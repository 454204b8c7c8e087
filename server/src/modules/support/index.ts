import type { Module } from '../../kernel/module.js';
import { ContactMessage, ContactReply } from './contact/contact-message.entity.js';
import { ContactFormResolver } from './contact/contact.resolver.js';
import { ContactInboxResolver, ContactReplyResolver } from './contact/inbox.resolver.js';
import { FaqEntry } from './faq/faq-entry.entity.js';
import { FaqResolver } from './faq/faq.resolver.js';

export { ContactMessage } from './contact/contact-message.entity.js';
export { issueFormToken } from './contact/form-token.js';
export { sendContactMessage } from './contact/send-contact-message.js';
export { readFaq } from './faq/faq.js';

export const supportModule: Module = {
  entities: [ContactMessage, ContactReply, FaqEntry],
  resolvers: [ContactFormResolver, ContactInboxResolver, ContactReplyResolver, FaqResolver],
};
