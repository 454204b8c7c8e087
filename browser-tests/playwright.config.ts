import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

/** Undefined lets Playwright use the browser that it downloaded, if any. */
function findChromium(): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  // The headless shell is the same engine, and lighter.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser'];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM_PATH ?? candidates.find(existsSync);
}

export default defineConfig({
  outputDir: '../test-results/browser',
  reporter: [['list'], ['json', { outputFile: '../test-results/browser.json' }]],
  globalSetup: './support/global-setup.ts',
  forbidOnly: true,
  retries: 0,
  workers: 1,
  // Bounds against hangs on a busy machine, not speed targets.
  timeout: 480_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    locale: 'fr-FR',
    timezoneId: 'Europe/Paris',
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu'] },
    screenshot: 'only-on-failure',
  },
  projects: [
    // Most players only ever use a phone.
    { name: 'desktop', testIgnore: 'phone/**', use: { viewport: { width: 1280, height: 800 } } },
    // The tag marks what does not depend on the layout, or exists only on a wide screen.
    {
      name: 'phone',
      grepInvert: /@one-width/,
      use: { viewport: { width: 375, height: 740 }, hasTouch: true },
    },
  ],
});
