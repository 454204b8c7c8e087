import { defineConfig } from 'cypress';
import { waitForMail } from '../browser-tests/support/mailbox.js';

// `npm run test:cypress` starts a server, and describes it in these variables.
const { SITE_URL, SITE_OUTBOX = '', SITE_SETUP_LINK = '' } = process.env;

export default defineConfig({
  defaultCommandTimeout: 20_000,
  fixturesFolder: false,
  e2e: {
    baseUrl: SITE_URL,
    specPattern: 'cypress/e2e/*.cy.ts',
    supportFile: false,
    setupNodeEvents(on) {
      on('task', {
        setupLink: () => SITE_SETUP_LINK,
        mailedLink: async ({ to, holding }: { to: string; holding: string }) =>
          (await waitForMail(SITE_OUTBOX, to, holding)).link,
      });
    },
  },
});
