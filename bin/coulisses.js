#!/usr/bin/env node
import { existsSync } from 'node:fs';

// Otherwise graphql-js makes a slow development check on each type that it meets.
process.env.NODE_ENV ??= 'production';

const main = new URL('../server/dist/cli/main.js', import.meta.url);

if (existsSync(main)) {
  await import(main.href);
} else {
  console.error('Coulisses n’est pas encore construit : lancez « npm run build ».');
  process.exitCode = 1;
}
