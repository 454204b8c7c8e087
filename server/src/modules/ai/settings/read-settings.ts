import { Field, Float, Int, ObjectType } from 'type-graphql';
import type { Context } from '../../../kernel/context.js';
import type { ModelConnection } from '../../../kernel/ports.js';
import { unseal } from '../../../kernel/secrets.js';
import { type AiProvider, AiProviderEnum } from '../engine.js';
import { ONLY_ROW, StoredSettings } from './stored-settings.entity.js';

export const KEY_PURPOSE = 'ai-provider-key';

/** Those in force. It holds no key. */
@ObjectType()
export class AiSettings {
  @Field(() => AiProviderEnum) provider!: AiProvider;
  @Field(() => String, { nullable: true }) model!: string | null;
  @Field(() => String, { nullable: true }) baseUrl!: string | null;
  @Field(() => Boolean) hasKey!: boolean;
  @Field(() => Boolean) isFromEnvironment!: boolean;
  @Field(() => Float, { nullable: true }) temperature!: number | null;
  @Field(() => Int) maxTokens!: number;
  @Field(() => Int) contextTokens!: number;
  @Field(() => Int) timeoutSeconds!: number;
  @Field(() => Int) dailyCredits!: number;
  @Field(() => Int) requestsPerMinute!: number;
}

/** All that a request to the provider needs. */
export interface ProviderSetup {
  connection: ModelConnection;
  /** A key is stored, but SECRET_KEY has changed since. */
  isKeyLost: boolean;
  temperature: number | null;
  timeoutSeconds: number;
}

type Source = Pick<Context, 'db' | 'config'>;

function setupOf({ config }: Source, stored: StoredSettings): ProviderSetup | null {
  const { provider, model, baseUrl, sealedKey, temperature, timeoutSeconds } = stored;
  const tuning = { temperature, timeoutSeconds };
  if (config.modelConnection) return { connection: config.modelConnection, isKeyLost: false, ...tuning };
  if (provider === 'BUILT_IN' || model === null) return null;
  const apiKey = sealedKey === null ? null : unseal(config, KEY_PURPOSE, sealedKey);
  const isKeyLost = sealedKey !== null && apiKey === null;
  return { connection: { provider, model, baseUrl, apiKey }, isKeyLost, ...tuning };
}

/** Null when the built-in generator serves. */
export async function readProviderSetup(ctx: Source): Promise<ProviderSetup | null> {
  return setupOf(ctx, await ctx.db.findOneByOrFail(StoredSettings, ONLY_ROW));
}

export async function readAiSettings(ctx: Context): Promise<AiSettings> {
  const stored = await ctx.db.findOneByOrFail(StoredSettings, ONLY_ROW);
  const connection = setupOf(ctx, stored)?.connection;
  return {
    provider: connection?.provider ?? 'BUILT_IN',
    model: connection?.model ?? null,
    baseUrl: connection?.baseUrl ?? null,
    hasKey: Boolean(connection?.apiKey),
    isFromEnvironment: ctx.config.modelConnection !== undefined,
    temperature: stored.temperature,
    maxTokens: stored.maxTokens,
    contextTokens: stored.contextTokens,
    timeoutSeconds: stored.timeoutSeconds,
    dailyCredits: stored.dailyCredits,
    requestsPerMinute: stored.requestsPerMinute,
  };
}
