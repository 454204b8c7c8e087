import { openSite } from '../bench/support/site.js';
import { SETTINGS } from './limits/attempt.js';
import { tryEventSizes } from './limits/event-sizes.js';
import { tryFiles } from './limits/files.js';
import { tryRequests } from './limits/requests.js';
import { trySignIns } from './limits/sign-ins.js';

// One process for all, so that memory kept by one attempt counts against the next.
const site = await openSite(SETTINGS);
try {
  for (const tryLimits of [tryRequests, tryEventSizes, tryFiles, trySignIns]) await tryLimits(site);
} catch (error) {
  await site.installation.stop('SIGKILL');
  throw error;
} finally {
  await site.close();
}
