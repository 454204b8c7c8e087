import { test as base, expect, type Page } from '@playwright/test';
import { Installation } from './installation.js';
import { withProviders, type Providers } from './providers.js';

interface TestFixtures {
  /** A fresh installation, not yet started. */
  site: Installation;
  /** Opens a browser of its own for one more person. A console error in it fails the test. */
  newPerson: () => Promise<Page>;
}

interface WorkerFixtures {
  /** The payment providers that each installation talks to. */
  providers: Providers;
  /** A running demo, shared by the tests of one project. */
  demo: Installation;
  /** Setting it gives a file a worker of its own, and so a demo that no other file has changed. */
  needsUntouchedDemo: boolean;
}

async function withInstallation(
  template: string | undefined,
  { environment }: Providers,
  work: (installation: Installation) => Promise<void>,
): Promise<void> {
  const installation = new Installation(template, environment);
  try {
    await work(installation);
  } finally {
    await installation.remove();
  }
}

/* eslint no-empty-pattern: ['error', { allowObjectPatternsAsParameters: true }] -- Playwright reads a fixture's needs from this pattern. */
export const test = base.extend<TestFixtures, WorkerFixtures>({
  providers: [({}, provide) => withProviders(provide), { scope: 'worker' }],

  site: ({ providers }, provide) => withInstallation(process.env.BLANK_DATA_DIR, providers, provide),

  needsUntouchedDemo: [false, { scope: 'worker', option: true }],

  demo: [
    ({ providers }, provide) =>
      withInstallation(process.env.DEMO_DATA_DIR, providers, async (demo) => {
        await demo.start('--demo');
        await provide(demo);
      }),
    { scope: 'worker' },
  ],

  async newPerson({ browser }, provide) {
    const pages: Page[] = [];
    const errors: string[] = [];
    await provide(async () => {
      const page = await (await browser.newContext()).newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => {
        if (message.type() === 'error') errors.push(message.text());
      });
      pages.push(page);
      return page;
    });
    // A poll may still be passing through a route, whose handler would fail on the closed page.
    const open = pages.filter((page) => !page.isClosed());
    await Promise.all(open.map((page) => page.unrouteAll({ behavior: 'ignoreErrors' })));
    await Promise.all(pages.map((page) => page.context().close()));
    expect(errors, 'console errors').toEqual([]);
  },
});
