import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../../kernel/errors.js';
import { quoted } from '../../../kernel/french.js';
import type { Step } from '../plan/step.js';
import { textsOfValue } from './fields.js';
import { newFindings } from './findings.js';
import { type Game, rowOf, withDrafts } from './game.js';
import { hasNamesake, namedBy, requiredBy } from './references.js';
import { type Draft, nameOfSubject, pick, type Values } from './rows.js';
import { validValues } from './valid-values.js';

/** Those that may propose to replace a text. Any other only adds rows and fills blanks. */
const REPLACING: Step['kind'][] = ['EVENT_TITLE', 'EVENT_DESCRIPTION', 'UNIVERSE', 'REWRITE', 'MEND'];

function changesOf(step: Step, values: Values, row: Values | undefined): Values {
  if (!row) return values;
  const isChange = (name: string): boolean =>
    !isDeepStrictEqual(values[name], row[name]) &&
    (REPLACING.includes(step.kind) || textsOfValue(row[name]).length === 0);
  return pick(values, Object.keys(values).filter(isChange));
}

/** What a writer gave, cleaned and less what changes nothing, with the faults that bar it, in French. */
export function checkDrafts(step: Step, game: Game, given: Draft[]): { drafts: Draft[]; faults: string[] } {
  const faults = new Set<string>();
  const cleaned = new Map<string, Draft>();
  for (const draft of given) {
    try {
      const values = changesOf(step, validValues(draft, draft.values), rowOf(game, draft));
      const earlier = cleaned.get(nameOfSubject(draft))?.values;
      if (Object.keys(values).length > 0)
        cleaned.set(nameOfSubject(draft), { ...draft, values: { ...earlier, ...values } } as Draft);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.add(error.message);
    }
  }
  const drafts = [...cleaned.values()];
  const after = withDrafts(game, drafts);
  for (const draft of drafts) {
    const values: Values = draft.values;
    if (hasNamesake(after, draft, values)) faults.add(`Le nom ${quoted(String(values.name))} est déjà pris.`);
    const wasNamed = new Set(namedBy(draft, rowOf(game, draft) ?? {}));
    const isKnown = (id: string): boolean =>
      after.CHARACTER.has(id) || after.ENTRY.has(id) || wasNamed.has(id);
    if (
      !requiredBy(values).every((subject) => rowOf(after, subject)) ||
      !namedBy(draft, values).every(isKnown)
    )
      faults.add('Une référence ne désigne rien dans ce jeu.');
  }
  return { drafts, faults: [...faults] };
}

/** What is worth a repair attempt without barring the drafts: someone left out, or a finding of the checker. */
export function findFlaws(step: Step, game: Game, drafts: Draft[], isPublic: boolean): string[] {
  const linked = new Set(drafts.flatMap(({ values }) => requiredBy(values)).map(({ key }) => key));
  const isWeaving =
    step.kind === 'RELATIONSHIPS' || step.kind === 'INTRIGUES' || step.kind === 'MAIN_INTRIGUE';
  const leftOut = (isWeaving ? step.ids : [])
    .filter((id) => !linked.has(id))
    .map((id) => `Il manque ${quoted(game.CHARACTER.get(id)?.name ?? '')}.`);
  const findings = newFindings(game, withDrafts(game, drafts), '')
    // Later steps see to those.
    .filter(({ kind }) => kind !== 'NO_INTRIGUE' && kind !== 'NO_RELATIONSHIP')
    // A finding quotes the secret that it found.
    .map(({ message }) => (isPublic ? 'Une phrase ne convient pas : reformule tout.' : message));
  return [...new Set([...leftOut, ...findings])];
}
