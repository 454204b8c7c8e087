import type { Module } from '../../kernel/module.js';
import { PrivacyResolver } from './privacy.resolver.js';

export const privacyModule: Module = { resolvers: [PrivacyResolver] };
