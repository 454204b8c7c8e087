import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../lib/run.js';

/** @returns {{ env: Record<string, string>, command: string[], healthCheck: string[] }} How the image runs. */
export function readDockerfile() {
  const text = readFileSync(join(ROOT, 'Dockerfile'), 'utf8').replaceAll('\\\n', '');
  const lastStage = text.slice(text.lastIndexOf('\nFROM '));
  /** @type {(name: string) => string} */
  const instruction = (name) =>
    new RegExp(`^${name} (.*)`, 'm').exec(lastStage)?.[1] ?? assert.fail(`The Dockerfile has no ${name}.`);
  assert.equal(instruction('USER'), 'node');
  return {
    env: Object.fromEntries(
      instruction('ENV')
        .split(' ')
        .map((pair) => pair.split('=')),
    ),
    command: ['ENTRYPOINT', 'CMD'].flatMap((name) => JSON.parse(instruction(name))),
    healthCheck: JSON.parse(instruction('HEALTHCHECK').replace(/^.*? CMD /, '')),
  };
}
