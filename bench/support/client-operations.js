import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, print, separateOperations } from 'graphql';
import { ROOT } from '../../scripts/lib/run.js';

const CLIENT = join(ROOT, 'client/src');

const sources = readdirSync(CLIENT, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.graphql'))
  .map((path) => readFileSync(join(CLIENT, path), 'utf8'));
const operations = separateOperations(parse(sources.join('\n')));

/** @type {(name: string) => string} One of the client's own operations, with its fragments. */
export function clientOperation(name) {
  assert.ok(operations[name], `The client has no operation named ${name}.`);
  return print(operations[name]);
}
