import type { Finding } from '../../story/index.js';
import { linkKey } from '../game/rows.js';
import type { Planner } from './planner.js';

const MENDED_BY_RULE: Finding['kind'][] = [
  'BROKEN_MARK',
  'REPEATED_SECRET',
  'DELETED_MENTION',
  'HIDDEN_MENTION',
];

/** Each is a step. The rest wait for the next repair. */
const MOST_MISSING_TEXTS = 50;

/** The findings that are about a text: a rule mends a faulty one, and the writer fills a missing one. */
export function planTextRepairs(planner: Planner, findings: Finding[]): void {
  const keys = findings.filter(({ kind }) => MENDED_BY_RULE.includes(kind)).map(({ key }) => key);
  if (keys.length > 0) planner.steps.push({ kind: 'MEND', keys });
  const missing = findings.filter(
    ({ kind }) => kind === 'EMPTY_INTRIGUE_TEXT' || kind === 'ONE_SIDED_RELATIONSHIP',
  );
  for (const { kind, about } of missing.slice(0, MOST_MISSING_TEXTS)) {
    const [id = '', characterId = ''] = about;
    if (kind === 'EMPTY_INTRIGUE_TEXT') {
      const instruction =
        'Écris le texte de ce personnage : ce qu’il sait, ce qu’il veut, à qui parler d’abord.';
      planner.rewrite({ kind: 'PART', key: linkKey(id, characterId) }, ['text'], instruction);
    } else {
      const side = planner.game.RELATIONSHIP.get(id)?.textA ? 'textB' : 'textA';
      const instruction = 'Écris le côté qui manque, sans révéler ce que l’autre est seul à savoir.';
      planner.rewrite({ kind: 'RELATIONSHIP', key: id }, [side], instruction);
    }
  }
}

export function charactersWith(findings: Finding[], kind: 'NO_INTRIGUE' | 'NO_RELATIONSHIP'): string[] {
  return findings.flatMap((finding) => (finding.kind === kind ? finding.about.slice(0, 1) : []));
}
