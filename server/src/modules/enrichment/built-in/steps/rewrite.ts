import type { Draft } from '../../game/rows.js';
import type { StepOf } from '../../plan/step.js';
import type { Desk } from '../engine/desk.js';
import { redraw } from './redraw.js';

const TRIES = 12;

export function rewrite(desk: Desk, { subject, fields }: StepOf<'REWRITE'>): Draft[] {
  const present: Record<string, unknown> | undefined = desk.game[subject.kind].get(subject.key);
  if (!present) return [];
  const isNew = ([field, value]: [string, unknown]): boolean =>
    fields.includes(field) && JSON.stringify(value) !== JSON.stringify(present[field]);
  let best: [string, unknown][] = [];
  // One draw gives all the fields, so that they agree with each other.
  for (let tries = 0; tries < TRIES && best.length < fields.length; tries++) {
    const changed = Object.entries(redraw(desk, subject, fields)).filter(isNew);
    if (changed.length > best.length) best = changed;
  }
  return best.length > 0 ? [{ ...subject, values: Object.fromEntries(best) }] : [];
}
