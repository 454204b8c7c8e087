import type { Context } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { newId } from '../../../kernel/rows.js';
import { readSigned, sign } from '../../../kernel/secrets.js';

const PURPOSE = 'contact-form';
/** No person writes faster. */
const MIN_AGE_MS = 3_000;
const MAX_AGE_MS = 24 * 3_600_000;

export function issueFormToken(ctx: Pick<Context, 'config' | 'now'>): string {
  return sign(ctx.config, PURPOSE, `${newId()}_${ctx.now.getTime()}`);
}

/** Returns the id that the token gives its message. */
export function checkFormToken(ctx: Context, token: string): string {
  const [id, issuedAt] = readSigned(ctx.config, PURPOSE, token)?.split('_') ?? [];
  const age = ctx.now.getTime() - Number(issuedAt);
  if (!id || age > MAX_AGE_MS) {
    throw new Refusal('TRY_AGAIN', 'Ce formulaire est resté ouvert trop longtemps : renvoyez votre message.');
  }
  if (age < MIN_AGE_MS)
    throw new Refusal('TRY_AGAIN', 'Patientez quelques secondes, puis renvoyez votre message.');
  return id;
}
