import { hash, verify } from '@node-rs/argon2';
import type { ZxcvbnFactory } from '@zxcvbn-ts/core';
import { z } from 'zod';
import { invalidFields } from '../../../kernel/errors.js';
import { randomToken } from '../../../kernel/secrets.js';

/** Argon2id, the library's default algorithm, at OWASP's cost. */
const ARGON2_COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };
const MIN_GUESSES = 1e6;
/** The estimator's cost grows fast with length, and the start of a password is enough to judge it. */
const JUDGED_LENGTH = 32;
/** What a French speaker tries first here, and the estimator's list lacks. */
const LOCAL_WORDS = [
  'motdepasse',
  'mot de passe',
  'mot-de-passe',
  'monmotdepasse',
  'coulisses',
  'grandeurnature',
  'jetaime',
  'monamour',
  'jetaimemonamour',
  'bonjouratous',
  'vivelafrance',
  'anticonstitutionnellement',
];

export const passwordSchema = z
  .string()
  .min(12, 'Le mot de passe doit compter au moins 12 caractères.')
  .max(128, 'Le mot de passe ne peut pas dépasser 128 caractères.');

let estimator: Promise<ZxcvbnFactory> | undefined;
let decoyHash: Promise<string> | undefined;

async function loadEstimator(): Promise<ZxcvbnFactory> {
  const { ZxcvbnFactory } = await import('@zxcvbn-ts/core');
  const { adjacencyGraphs, dictionary } = await import('@zxcvbn-ts/language-common');
  return new ZxcvbnFactory({ graphs: adjacencyGraphs, dictionary, maxLength: JUDGED_LENGTH });
}

/** Keyboards differ in how they encode « é ». */
function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'), ARGON2_COST);
}

/** Slow on purpose: call it outside a transaction. Refuses a common password, or one made of `ownWords`. */
export async function hashNewPassword(
  password: string,
  ownWords: string[] = [],
  field = 'password',
): Promise<string> {
  const { guesses } = (await (estimator ??= loadEstimator())).check(password, [
    ...LOCAL_WORDS,
    ...ownWords.map((word) => word.slice(0, JUDGED_LENGTH)),
  ]);
  if (guesses < MIN_GUESSES) {
    throw invalidFields({
      [field]: 'Ce mot de passe est trop courant : essayez quelques mots sans rapport.',
    });
  }
  return hashPassword(password);
}

/** Takes as long without a hash as with one, so that timing does not reveal an account. */
export async function passwordMatches(passwordHash: string | null, password: string): Promise<boolean> {
  const reference = passwordHash ?? (await (decoyHash ??= hashPassword(randomToken())));
  return verify(reference, password.normalize('NFKC'));
}
