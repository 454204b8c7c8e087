import { ORGANIZER } from './accounts.js';
import { Installation } from './installation.js';

/** Creates a blank database and loads the demo once. Tests copy them, which is much quicker. */
export default async function globalSetup(): Promise<() => Promise<void>> {
  const [blank, demo] = [new Installation(), new Installation()];
  await Promise.all([blank.start().then(() => blank.stop()), demo.start('--demo').then(() => demo.stop())]);
  // Someone with no event of the demo's, for tests that would otherwise need a server of their own.
  await demo.createUser('organizer', ORGANIZER);
  process.env.BLANK_DATA_DIR = blank.dataDir;
  process.env.DEMO_DATA_DIR = demo.dataDir;
  return async () => void (await Promise.all([blank.remove(), demo.remove()]));
}
