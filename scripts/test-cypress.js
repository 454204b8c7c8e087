// Runs the Cypress smoke specs against a fresh server. The Cypress binary is downloaded first.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ORGANIZER } from '../browser-tests/support/accounts.js';
import { Installation } from '../browser-tests/support/installation.js';

/**
 * @param {string} command
 * @param {Record<string, string>} [env]
 */
async function run(command, env) {
  const child = spawn(command, { shell: true, stdio: 'inherit', env: { ...process.env, ...env } });
  const [status] = await once(child, 'exit');
  if (status !== 0) throw new Error(`"${command}" failed.`);
}

const site = new Installation();
try {
  await run('npx cypress install');
  await run('npm run build');
  await site.createUser('organizer', ORGANIZER);
  await site.start();
  await run('npx cypress run --config-file cypress/cypress.config.ts', {
    SITE_URL: site.url,
    SITE_OUTBOX: site.outbox,
    SITE_SETUP_LINK: site.setupLink,
  });
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  await site.remove();
}
