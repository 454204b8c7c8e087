import type { Module } from '../../kernel/module.js';
import { Setting } from './setting.entity.js';
import { SiteResolver } from './site.resolver.js';

export {
  type CommunicationChoices,
  copyCommunicationSettings,
  readCommunicationSettings,
  readCommunicationSettingsOf,
  resetCommunicationSettings,
  type SettingsInForce,
  writeCommunicationSettings,
} from './communication-settings.js';
export { requireOpenSite } from './maintenance.js';
export { readSiteSettings, type SiteSettings, writeSiteSettings } from './site-settings.js';
export { Site } from './site.resolver.js';

export const settingsModule: Module = { entities: [Setting], resolvers: [SiteResolver] };
