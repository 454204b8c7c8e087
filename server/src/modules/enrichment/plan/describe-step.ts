import type { Stage } from '../game/describe-subject.js';
import type { Kind } from '../game/rows.js';
import type { Step } from './step.js';

type Description = [stage: Stage, label: string];

const STEPS: Record<Exclude<Step['kind'], 'REWRITE'>, Description> = {
  EVENT_TITLE: ['UNIVERSE', 'Titre'],
  EVENT_DESCRIPTION: ['UNIVERSE', 'Description'],
  UNIVERSE: ['UNIVERSE', 'Univers'],
  FACTIONS: ['CHARACTERS', 'Factions'],
  FACTION_GOALS: ['CHARACTERS', 'Objectifs des factions'],
  CAST: ['CHARACTERS', 'Distribution'],
  BACKSTORIES: ['CHARACTERS', 'Histoires et secrets'],
  RELATIONSHIPS: ['RELATIONSHIPS', 'Relations'],
  MAIN_INTRIGUE: ['INTRIGUES', 'Intrigue principale'],
  INTRIGUES: ['INTRIGUES', 'Intrigues secondaires'],
  KEY_EVENTS: ['INTRIGUES', 'Événements clés'],
  MEND: ['INTRIGUES', 'Corrections'],
  PLACES: ['ORGANIZATION', 'Lieux et matériel'],
  TIMELINE: ['ORGANIZATION', 'Timeline'],
  MESSAGES: ['COMMUNICATIONS', 'Messages'],
};

const REWRITES: Partial<Record<Kind, Description>> = {
  RELATIONSHIP: ['RELATIONSHIPS', 'Côté manquant d’une relation'],
  PART: ['INTRIGUES', 'Texte manquant d’une intrigue'],
  TEMPLATE: ['COMMUNICATIONS', 'Réécriture d’un message'],
};

/** Steps that read alike are numbered: « Relations (2/3) ». */
export function describeSteps(steps: Step[]): { stage: Stage; label: string }[] {
  const all = steps.map((step): Description =>
    step.kind === 'REWRITE' ? (REWRITES[step.subject.kind] ?? ['UNIVERSE', 'Réécriture']) : STEPS[step.kind],
  );
  const countOf = (label: string, end?: number): number =>
    all.slice(0, end).filter((one) => one[1] === label).length;
  return all.map(([stage, label], index) => ({
    stage,
    label: countOf(label) > 1 ? `${label} (${countOf(label, index + 1)}/${countOf(label)})` : label,
  }));
}
