#!/usr/bin/env node
import { existsSync } from 'node:fs';

const main = new URL('../server/dist/cli/main.js', import.meta.url);

if (existsSync(main)) {
  await import(main.href);
} else {
  console.error('Coulisses n’est pas encore construit : lancez « npm run build ».');
  process.exitCode = 1;
}
