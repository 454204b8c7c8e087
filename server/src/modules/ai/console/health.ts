import { subHours } from 'date-fns/subHours';
import { Field, Int, ObjectType } from 'type-graphql';
import type { Context } from '../../../kernel/context.js';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { AiEngine, engineOf } from '../engine.js';
import { Generation } from '../generations/generation.entity.js';
import { probeProvider } from '../model/probe-provider.js';
import { knownState, type ProviderState, rememberState } from '../model/provider-state.js';
import { midnight } from '../../../kernel/paris-day.js';
import { readPrompts } from '../prompts/read-prompts.js';
import { type ProviderSetup, readProviderSetup } from '../settings/read-settings.js';
import { AiFigures, totalsOf } from './figures.js';

const HealthStatusEnum = graphqlEnum('HealthStatus', ['HEALTHY', 'WARNING', 'ERROR']);
type HealthStatus = keyof typeof HealthStatusEnum;

@ObjectType()
export class AiHealth {
  @Field(() => HealthStatusEnum) status!: HealthStatus;
  @Field(() => [String]) issues!: string[];
  @Field(() => AiEngine) engine!: AiEngine;
  @Field(() => Date, { nullable: true }) providerCheckedAt!: Date | null;
  @Field(() => String, { nullable: true }) providerProblem!: string | null;
  @Field(() => Int) templateCount!: number;
  @Field(() => Int) activeTemplateCount!: number;
  @Field(() => Int) runningCount!: number;
  @Field(() => AiFigures) lastDay!: AiFigures;
}

async function stateOf(ctx: Context, setup: ProviderSetup): Promise<ProviderState> {
  return (
    (await knownState(ctx, setup)) ??
    rememberState(ctx, setup, await probeProvider(ctx.services.models, setup))
  );
}

function templateVerdict(activeCount: number, count: number): [HealthStatus, ...issues: string[]] {
  if (activeCount === 0) return ['ERROR', 'Aucun template actif'];
  return activeCount < count / 2 ? ['WARNING', 'Moins de 50\u00a0% des templates sont actifs'] : ['HEALTHY'];
}

export async function readHealth(ctx: Context): Promise<AiHealth> {
  const setup = await readProviderSetup(ctx);
  const state = setup && (await stateOf(ctx, setup));
  const problem = state?.problem ?? null;
  const prompts = Object.values(await readPrompts(ctx));
  const activeTemplateCount = prompts.filter(({ isActive }) => isActive).length;
  const [status, ...issues] = templateVerdict(activeTemplateCount, prompts.length);
  return {
    status: problem ? 'ERROR' : status,
    issues: problem ? [problem, ...issues] : issues,
    engine: engineOf(setup?.connection ?? { provider: 'BUILT_IN', model: null }),
    providerCheckedAt: state?.checkedAt ?? null,
    providerProblem: problem,
    templateCount: prompts.length,
    activeTemplateCount,
    runningCount: await ctx.db.countBy(Generation, { outcome: 'RUNNING' }),
    lastDay: (await totalsOf(ctx, [subHours(ctx.now, 24), midnight(ctx.now, 1)])).figures,
  };
}
