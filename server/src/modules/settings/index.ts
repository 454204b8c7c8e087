import type { Module } from '../../kernel/module.js';
import { Setting } from './setting.entity.js';
import { SiteResolver } from './site.resolver.js';

export { readSiteSettings, type SiteSettings, writeSiteSettings } from './site-settings.js';
export { siteUpdated } from './update-site.js';

export const settingsModule: Module = { entities: [Setting], resolvers: [SiteResolver] };
