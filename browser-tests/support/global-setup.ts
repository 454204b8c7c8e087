import { ORGANIZER } from './accounts.js';
import { Installation } from './installation.js';
import { withProviders } from './providers.js';

/** Creates a blank database and loads the demo once. Tests copy them, which is much quicker. */
export default async function globalSetup(): Promise<() => Promise<void>> {
  const [blank, demo] = await withProviders(async ({ environment }) => {
    const both = [
      new Installation(undefined, environment),
      new Installation(undefined, environment),
    ] as const;
    await Promise.all([
      both[0].start().then(() => both[0].stop()),
      both[1].start('--demo').then(() => both[1].stop()),
    ]);
    return both;
  });
  // Someone with no event of the demo's, for tests that would otherwise need a server of their own.
  await demo.createUser('organizer', ORGANIZER);
  process.env.BLANK_DATA_DIR = blank.dataDir;
  process.env.DEMO_DATA_DIR = demo.dataDir;
  return async () => void (await Promise.all([blank.remove(), demo.remove()]));
}
