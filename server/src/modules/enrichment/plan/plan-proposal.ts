import { hasTeamRights } from '../../../kernel/access.js';
import type { Context } from '../../../kernel/context.js';
import { forbidden, Refusal } from '../../../kernel/errors.js';

import { readAiSettings } from '../../ai/index.js';
import { findDismissed } from '../../story/index.js';
import { findingsOf } from '../game/findings.js';
import type { Game } from '../game/game.js';
import { findGame } from '../game/read-game.js';
import { refuseIfEnriched } from '../proposals/provenance.js';
import { inactiveMessage, promptKeyOf, readCapacity } from './capacity.js';
import { planTask } from './plan-task.js';
import { Planner } from './planner.js';
import { type ProposeInput, readWish, type Wish } from './propose-input.js';
import type { Options } from './step.js';
import type { Task } from './task.js';

const NOTHING_TO_WRITE: Partial<Record<Task, string>> = {
  ENRICH: 'Il ne manque rien à ce jeu : choisissez « Améliorer avec IA ».',
  UNIVERSE: 'Les blocs de l’univers sont trop longs pour que le modèle les récrive.',
  CAST: 'Il y a déjà un personnage par joueur : indiquez combien en ajouter.',
  RELATIONSHIPS: 'Tous ces personnages sont déjà liés entre eux.',
  TIMELINE: 'La timeline a déjà des phases : supprimez-les pour en générer une autre.',
  REPAIR: 'Le contrôle de l’histoire ne relève rien que l’assistant puisse réparer.',
};

export function writesMessages(ctx: Context, eventId: string): boolean {
  return hasTeamRights(ctx.viewer, eventId, 'ORGANIZER', 'MESSAGES');
}

/** For what writes now. */
export async function newPlanner(ctx: Context, game: Game, options: Options): Promise<Planner> {
  const { provider } = await readAiSettings(ctx);
  return new Planner(game, options, provider === 'BUILT_IN' ? null : await readCapacity(ctx));
}

export function requireActivePrompts({ capacity, steps }: Planner): void {
  for (const step of steps) {
    const prompt = step.kind !== 'MEND' && capacity?.prompts[promptKeyOf(step)];
    if (prompt && !prompt.isActive) throw new Refusal('INVALID_STATE', inactiveMessage(prompt.title));
  }
}

export async function planProposal(
  ctx: Context,
  eventId: string,
  input: ProposeInput,
): Promise<{ wish: Wish; planner: Planner }> {
  const { task } = input;
  if ((task === 'COMMUNICATIONS' || task === 'TEMPLATES') && !writesMessages(ctx, eventId))
    throw forbidden('Les modèles de message relèvent de qui gère les messages.');
  if (task === 'ENRICH') await refuseIfEnriched(ctx, eventId);
  const game = await findGame(ctx, eventId);
  const wish = readWish(input, game);
  const dismissed = await findDismissed(ctx, eventId);
  const planner = await newPlanner(ctx, game, wish.options);
  planTask(planner, {
    ...wish,
    writesMessages: writesMessages(ctx, eventId),
    findings: () =>
      findingsOf(game, eventId).filter(({ key, kind }) => !dismissed.has(key) && !dismissed.has(kind)),
  });
  if (planner.steps.length === 0)
    throw new Refusal('INVALID_STATE', NOTHING_TO_WRITE[task] ?? 'Il n’y a rien à écrire.');
  requireActivePrompts(planner);
  return { wish, planner };
}
