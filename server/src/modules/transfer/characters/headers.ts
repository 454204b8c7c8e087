import { fold } from '../../../kernel/french.js';
import type { Cell } from '../../../kernel/ports.js';
import { textOf } from '../text.js';
import type { CharacterField } from './character-import.types.js';

/** As an export writes them, in its order. */
export const TITLES: Record<CharacterField, string> = {
  NAME: 'Nom du personnage',
  IMPORTANCE: 'Importance',
  KIND: 'PJ ou PNJ',
  GENDER: 'Genre',
  FACTION: 'Faction',
  SECRET_FACTION: 'Faction secrète',
  DESCRIPTION: 'Description publique',
  BACKGROUND: 'Histoire personnelle',
  MOTIVATION: 'Motivation',
  SECRET: 'Secret',
  COSTUME: 'Costume',
  CONTENT_TAGS: 'Thèmes sensibles',
  MASTER_NOTES: 'Notes MJ',
  WRITING_STATUS: 'Avancement',
};

export const REPEATABLE: CharacterField[] = ['FACTION', 'SECRET_FACTION', 'MOTIVATION', 'SECRET'];

const GROUP = '(factions?|groupes?|clans?)';
const SUMMARY = '(description|resume|presentation|summary)';

/**
 * Best name first. Each must match the whole header, so that « Description secrète » and « Vraie faction » are
 * never taken for what other players read.
 */
const NAMES: Record<CharacterField, string[]> = {
  NAME: ['nom (personnage|perso|pj|role)|character name', 'personnages?|perso|character', 'nom|name'],
  IMPORTANCE: ['importance'],
  KIND: ['pj pnj|pnj pj|type personnage', 'type|kind'],
  GENDER: ['genre|sexe|gender'],
  FACTION: [`${GROUP}( publiques?| publics?)?`],
  SECRET_FACTION: [`${GROUP} (secrete?s?|cachee?s?)|secret factions?`],
  DESCRIPTION: [`${SUMMARY} (publique|public)|public ${SUMMARY}`, SUMMARY],
  BACKGROUND: ['histoire( personnelle)?|background|bg|backstory|biographie|historique'],
  MOTIVATION: ['motivations?|objectifs?|buts?|goals?'],
  SECRET: ['secrets?'],
  COSTUME: ['(notes? )?costumes?|tenue'],
  CONTENT_TAGS: ['(themes?|sujets?) sensibles?|avertissements?|(content|trigger) (tags|warnings)|tw'],
  MASTER_NOTES: ['(notes?|remarques?|commentaires?) (mj|orgas?)|gm notes', 'notes?|remarques?|commentaires?'],
  WRITING_STATUS: ['avancement|(statut|etat) ecriture|writing status', 'statut|etat|status'],
};

const PATTERNS = Object.entries(NAMES).flatMap(([field, names]) =>
  names.map((name, rank) => ({
    field: field as CharacterField,
    rank,
    pattern: new RegExp(`^(?:${name})( personnage)?( n? ?\\d+)?$`),
  })),
);
const LONGEST_HEADER = 100;

/** What a header stands for. The lowest rank wins when several columns claim one field. */
export function recogniseHeader(header: Cell): { field: CharacterField; rank: number } | undefined {
  const text = textOf(header);
  if (text.length > LONGEST_HEADER) return undefined;
  const name = fold(fold(text).replace(/\b(de|du|d|ou|s)\b/g, ''));
  return PATTERNS.find(({ pattern }) => pattern.test(name));
}
