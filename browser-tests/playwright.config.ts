import { defineConfig } from '@playwright/test';
import { findChromium } from '../scripts/lib/find-chromium.js';

export default defineConfig({
  outputDir: '../test-results/browser',
  reporter: [['list'], ['json', { outputFile: '../test-results/browser.json' }]],
  globalSetup: './support/global-setup.ts',
  forbidOnly: true,
  retries: 0,
  // The projects run side by side. The files of each share a demo, so they keep their order.
  workers: 2,
  // Bounds against hangs on a busy machine, not speed targets.
  timeout: 480_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    locale: 'fr-FR',
    timezoneId: 'Europe/Paris',
    // Or each person who signs in would download the whole application.
    serviceWorkers: 'block',
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: {
      executablePath: findChromium(),
      // A page is closed before optimising its scripts has paid off.
      args: ['--disable-gpu', '--js-flags=--no-maglev --no-turbofan'],
    },
    screenshot: 'only-on-failure',
  },
  projects: [
    // Most players only ever use a phone.
    {
      name: 'desktop',
      workers: 1,
      testIgnore: 'phone/**',
      grep: process.env.FEW_DESKTOP_TESTS ? /@one-width|@both-widths/ : undefined,
      use: { viewport: { width: 1280, height: 800 } },
    },
    // The tag marks what does not depend on the layout, or exists only on a wide screen.
    {
      name: 'phone',
      workers: 1,
      grepInvert: /@one-width/,
      use: { viewport: { width: 375, height: 740 }, hasTouch: true },
    },
  ],
});
