import { addHours } from 'date-fns/addHours';
import { MoreThan } from 'typeorm';
import { z } from 'zod';
import type { Context } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { newId } from '../../../kernel/rows.js';
import { hashToken, randomToken } from '../../../kernel/secrets.js';
import { integerBetween, parseInput, requiredLine, withoutNulls } from '../../../kernel/validation.js';
import type { Identity } from '../../../kernel/viewer.js';
import { recordAudit } from '../../audit/index.js';
import { withPassword } from '../credentials/with-password.js';
import { ApiToken } from './api-token.entity.js';

/** Tells these from access tokens, for the server and for secret scanners. */
export const API_TOKEN_PREFIX = 'coulisses_';
const TOKENS_PER_USER = 20;

const tokenSchema = z.object({
  name: requiredLine('Le nom du jeton'),
  lifetimeDays: integerBetween('La durée en jours', 1, 365).default(90),
  canWrite: z.boolean().default(false),
});

export function liveApiTokens(ctx: Context, userId: string): Promise<ApiToken[]> {
  return ctx.db.find(ApiToken, {
    where: { userId, expiresAt: MoreThan(ctx.now) },
    order: { createdAt: 'DESC', id: 'ASC' },
  });
}

/** Returns the secret, which is stored only by its hash. */
export function createApiToken(ctx: Context, password: string, input: object): Promise<string> {
  const { lifetimeDays, ...fields } = parseInput(tokenSchema, withoutNulls(input));
  return withPassword(ctx, password, async (tx, { id: userId }) => {
    if ((await liveApiTokens(tx, userId)).length >= TOKENS_PER_USER) {
      throw new Refusal(
        'LIMIT_REACHED',
        `Un compte est limité à ${TOKENS_PER_USER} jetons : révoquez-en un.`,
      );
    }
    const secret = API_TOKEN_PREFIX + randomToken();
    await tx.db.insert(ApiToken, {
      ...fields,
      id: newId(),
      userId,
      hash: hashToken(secret),
      createdAt: tx.now,
      expiresAt: addHours(tx.now, lifetimeDays * 24),
    });
    await recordAudit(tx, 'api_token.created', { userId, details: { canWrite: fields.canWrite } });
    return secret;
  });
}

export async function readApiToken(ctx: Context, secret: string): Promise<Identity | null> {
  const token = await ctx.db.findOneBy(ApiToken, { hash: hashToken(secret), expiresAt: MoreThan(ctx.now) });
  if (!token) return null;
  // Not on each request, so that a script's reads stay reads.
  if (!token.lastUsedAt || addHours(token.lastUsedAt, 1) <= ctx.now) {
    await ctx.db.update(ApiToken, token.id, { lastUsedAt: ctx.now });
  }
  return { userId: token.userId, sessionId: null, apiToken: { canWrite: token.canWrite } };
}
