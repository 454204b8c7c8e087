import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { Refusal } from '../../src/kernel/errors.js';

/** A bound against hangs, not a speed target. */
const HANG_MS = 30_000;

/** `FUZZ_FACTOR` multiplies the runs, and `FUZZ_SEED` changes the inputs. */
export function fuzz(runs: number, inputs, check) {
  return fc.assert(fc.asyncProperty(inputs, check), {
    seed: Number(process.env.FUZZ_SEED ?? 1789),
    numRuns: runs * Number(process.env.FUZZ_FACTOR ?? 1),
    timeout: HANG_MS,
    includeErrorInReport: true,
  });
}

/** Nothing else interrupts a regular expression. */
export const withoutHanging = (work) => runInNewContext('work()', { work }, { timeout: HANG_MS });

/** A whole sentence with a French word, and nothing that a library or a missing value would write. */
export function expectFrench(message: string) {
  expect(message).toMatch(/(^|\s)(ce|cette|le|la|les|une?|de|est)\s[^]*\.$/i);
  expect(message).not.toMatch(/undefined|NaN|\[object|Invalid|expected|inattendue/);
}

/** Undefined when it is refused. */
export async function resultOrRefusal(work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expectFrench(error.message);
  }
}

/** Mostly the grammar's own pieces, which random characters would seldom form. */
export const textOf = (pieces: string[], maxLength: number) =>
  fc
    .array(
      fc.oneof(
        { weight: 12, arbitrary: fc.constantFrom(...pieces) },
        { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 3 }) },
      ),
      { maxLength, size: 'max' },
    )
    .map((parts) => parts.join(''));

/** Overwrites a few bytes, and sometimes cuts the end. */
export const damaged = (files) =>
  fc
    .tuple(
      files,
      fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(255)), { maxLength: 4 }),
      fc.option(fc.nat(), { freq: 2 }),
    )
    .map(([file, edits, cut]) => {
      const bytes = Buffer.from(file);
      for (const [at, value] of edits) bytes[at % bytes.length] = value;
      return cut === null ? bytes : bytes.subarray(0, bytes.length - (cut % (bytes.length + 1)));
    });
