// Fails when the API or a migration breaks with the last release. `--refresh` records the present as released.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildSchema, findBreakingChanges } from 'graphql';
import { ROOT } from './lib/run.js';

const MIGRATIONS = 'server/src/migrations';
const RELEASED_SCHEMA = 'server/test/released/schema.graphql';
const RELEASED_MIGRATIONS = 'server/test/released/migrations.json';

/** @type {(path: string) => string} Whatever line ends git gave it. */
const read = (path) => readFileSync(join(ROOT, path), 'utf8').replaceAll('\r\n', '\n');

const schema = read('schema.graphql');
const migrations = Object.fromEntries(
  readdirSync(join(ROOT, MIGRATIONS))
    .filter((name) => /^\d+-[^.]+\.ts$/.test(name))
    .sort()
    .map((name) => [
      name,
      createHash('sha256')
        .update(read(`${MIGRATIONS}/${name}`))
        .digest('hex'),
    ]),
);

/** @returns {string[]} */
function migrationBreaks() {
  const released = JSON.parse(read(RELEASED_MIGRATIONS));
  const names = Object.keys(released);
  const last = names.at(-1) ?? '';
  return [
    ...names
      .filter((name) => migrations[name] !== released[name])
      .map((name) => `The released migration ${name} was edited or removed: add another instead.`),
    // A new database and an upgraded one would not apply them in the same order.
    ...Object.keys(migrations)
      .filter((name) => !names.includes(name) && name < last)
      .map((name) => `The new migration ${name} must be dated after ${last}.`),
  ];
}

if (parseArgs({ options: { refresh: { type: 'boolean' } } }).values.refresh) {
  writeFileSync(join(ROOT, RELEASED_SCHEMA), schema);
  writeFileSync(join(ROOT, RELEASED_MIGRATIONS), `${JSON.stringify(migrations, null, 2)}\n`);
} else {
  const changes = findBreakingChanges(buildSchema(read(RELEASED_SCHEMA)), buildSchema(schema));
  const schemaBreaks = changes.map(({ description }) => `Breaking change to schema.graphql: ${description}`);
  for (const message of [...schemaBreaks, ...migrationBreaks()]) {
    console.error(message);
    process.exitCode = 1;
  }
}
