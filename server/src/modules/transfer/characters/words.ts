import { fold } from '../../../kernel/french.js';
import type { Character } from '../../story/index.js';

/** For each value, the word that an export writes, then the others that an import reads. */
export type Words<Value extends string> = Record<Value, [written: string, read: RegExp]>;

export const IMPORTANCES: Words<Character['importance']> = {
  MAIN: ['Principal', /^(principale?( e)?|majeure?|main)$/],
  SECONDARY: ['Secondaire', /^(mineure?|secondary)$/],
};

export const KINDS: Words<Character['kind']> = {
  PLAYER: ['PJ', /^(p j|(personnage )?joueur|joueuse|pc)$/],
  NON_PLAYER: ['PNJ', /^(p n j|(personnage )?non joueur|figurante?|npc)$/],
};

export const GENDERS: Words<Character['gender']> = {
  MALE: ['Masculin', /^(h|m|homme|garcon|il|male|man)$/],
  FEMALE: ['Féminin', /^(f|femme|fille|elle|female|woman)$/],
  NONBINARY: ['Non binaire', /^(nb|iel|non ?binary)$/],
  OPEN: ['Ouvert', /^([hm] (ou )?f|f (ou )?[hm]|libre|indifferente?|mixte|au choix|peu importe|any|open)$/],
};

export const WRITING_STATUSES: Words<Character['writingStatus']> = {
  TO_WRITE: ['À écrire', /^(a faire|to ?do)$/],
  IN_PROGRESS: ['En cours', /^(brouillon|draft|in progress)$/],
  TO_REVIEW: ['À relire', /^((en )?relecture|to review)$/],
  DONE: ['Terminé', /^(terminee|(fini|fait|pret|valide|relu)e?|ok|done)$/],
};

export function readWord<Value extends string>(words: Words<Value>, text: string): Value | undefined {
  const word = fold(text);
  return (Object.keys(words) as Value[]).find(
    (value) => fold(words[value][0]) === word || words[value][1].test(word),
  );
}

export const CUT_MARK = '[… texte trop long pour un tableur]';

/** What people and spreadsheets put in a cell that has nothing to say. */
export function isBlank(text: string): boolean {
  return /^([-–—/]*|n\/a|#n\/a|null|néant|aucune?)$/i.test(text);
}

/** Two names are one when only case, accents or punctuation tell them apart. */
export function nameKey(name: string): string {
  return fold(name) || name;
}
