import type { Context } from '../../../kernel/context.js';
import { deriveKey } from '../../../kernel/secrets.js';
import type { GenerationError, GenerationFailure } from '../generation-error.js';
import type { ProviderSetup } from '../settings/read-settings.js';
import { ONLY_ROW, StoredSettings } from '../settings/stored-settings.entity.js';

export interface ProviderState {
  checkedAt: Date;
  problem: string | null;
}

const KNOWN_FOR_MS = 5 * 60_000;

/** After any other failure, the provider did answer. */
const PROVIDER_FAILURES: GenerationFailure[] = [
  'TIMEOUT',
  'RATE_LIMITED',
  'PROVIDER_DOWN',
  'UNREACHABLE',
  'BAD_KEY',
  'BAD_REQUEST',
  'NOT_CONFIGURED',
];

export function isProviderFailure({ failure }: GenerationError): boolean {
  return PROVIDER_FAILURES.includes(failure);
}

/** Keyed with the server's secret, since it covers the provider's key. */
function digestOf(ctx: Context, setup: ProviderSetup): string {
  return deriveKey(ctx.config, `ai-provider-state:${JSON.stringify(setup)}`).toString('base64url');
}

export async function rememberState(
  ctx: Context,
  setup: ProviderSetup,
  error: GenerationError | null,
): Promise<ProviderState> {
  const state = { checkedAt: ctx.now, problem: error && isProviderFailure(error) ? error.message : null };
  await ctx.db.update(StoredSettings, ONLY_ROW, {
    checkedAt: state.checkedAt,
    checkedProblem: state.problem,
    checkedDigest: digestOf(ctx, setup),
  });
  return state;
}

/** Null when it is stale, or about another setup. */
export async function knownState(ctx: Context, setup: ProviderSetup): Promise<ProviderState | null> {
  const stored = await ctx.db.findOneBy(StoredSettings, { checkedDigest: digestOf(ctx, setup) });
  if (!stored?.checkedAt || ctx.now.getTime() - stored.checkedAt.getTime() >= KNOWN_FOR_MS) return null;
  return { checkedAt: stored.checkedAt, problem: stored.checkedProblem };
}

export async function forgetState(ctx: Context): Promise<void> {
  await ctx.db.update(StoredSettings, ONLY_ROW, {
    checkedAt: null,
    checkedDigest: null,
    checkedProblem: null,
  });
}
