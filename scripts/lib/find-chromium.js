import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** @returns {string | undefined} Undefined lets Playwright use the browser that it downloaded, if any. */
export function findChromium() {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  // The headless shell is the same engine, and lighter.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser'];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM_PATH ?? candidates.find(existsSync);
}
