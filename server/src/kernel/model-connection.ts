import type { ModelConnection } from './ports.js';

/** What an HTTP header can carry. */
export const API_KEY_PATTERN = /^[!-~]+$/;

/** The address is shown to admins, so it holds no secret, and the protocol's path is added to its end. */
export function isProviderAddress({ protocol, href, origin, pathname }: URL): boolean {
  return /^https?:$/.test(protocol) && href === origin + pathname;
}

/** Only a compatible server of one's own can do without. */
export function lacksKey({ provider, baseUrl, apiKey }: ModelConnection): boolean {
  return apiKey === null && (provider !== 'OPENAI_COMPATIBLE' || baseUrl === null);
}
