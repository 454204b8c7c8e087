import type { Module } from '../../kernel/module.js';
import { ContactMessage } from './contact-message.entity.js';
import { SupportResolver } from './support.resolver.js';

export { FAQ } from './faq.js';

export const supportModule: Module = { entities: [ContactMessage], resolvers: [SupportResolver] };
