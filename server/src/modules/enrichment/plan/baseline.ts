import { type Game, rowOf } from '../game/game.js';
import { nameOfSubject, pick, type Subject } from '../game/rows.js';
import type { Step } from './step.js';

function replacedBy(step: Step): [subject: Subject, fields: string[]][] {
  if (step.kind === 'REWRITE') return [[step.subject, step.fields]];
  if (step.kind === 'UNIVERSE') return step.blocks.map((key) => [{ kind: 'UNIVERSE', key }, ['text']]);
  if (step.kind === 'EVENT_TITLE') return [[{ kind: 'EVENT', key: 'title' }, ['text']]];
  return step.kind === 'EVENT_DESCRIPTION' ? [[{ kind: 'EVENT', key: 'description' }, ['text']]] : [];
}

/** A step may run long after it was planned, and what is typed in between is an edit made meanwhile too. */
export function baselineOf(steps: Step[], game: Game): Record<string, object> {
  const baseline: Record<string, object> = {};
  for (const [subject, fields] of steps.flatMap(replacedBy)) {
    const [name, row] = [nameOfSubject(subject), rowOf(game, subject)];
    if (row) baseline[name] = { ...baseline[name], ...pick(row, fields) };
  }
  return baseline;
}
