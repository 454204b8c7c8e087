import type { z } from 'zod';
import { fold, quoted } from '../../../kernel/french.js';
import type { GridRow, GridWarning } from '../../../kernel/ports.js';
import { type Character, characterFields, factionFields } from '../../story/index.js';
import { textOf, warningAt } from '../text.js';
import type { CharacterColumn, CharacterField } from './character-import.types.js';
import {
  CUT_MARK,
  GENDERS,
  IMPORTANCES,
  isBlank,
  KINDS,
  readWord,
  type Words,
  WRITING_STATUSES,
} from './words.js';

type Written = 'name' | 'description' | 'background' | 'costume' | 'masterNotes';
type Listed = 'motivations' | 'secrets' | 'contentTags';
type Chosen = 'importance' | 'kind' | 'gender' | 'writingStatus';

export interface ReadCharacter {
  line: number;
  fields: Pick<Character, Written | Listed | Chosen>;
  factions: { name: string; isSecret: boolean }[];
}

const SECRET_SUFFIX = /\s*[([](en secret|secr[eè]te?|secrètement|cach[ée]e?)[)\]]$/i;

const oneLine = (text: string): string => text.replace(/\s*\n\s*/g, ' ');
const splitTags = (text: string): string[] => text.split(text.includes('\n') ? '\n' : /[,;]/);
const trimmed = (texts: string[]): string[] => texts.map((text) => text.trim()).filter(Boolean);

function isOrnament(name: string, filled: string[]): boolean {
  if (filled.every((text) => !fold(text))) return true;
  const isCount = (text: string): boolean => text === name || /^\d+( personnages?)?$/.test(text);
  return /^(sous-)?total\b/i.test(name) && filled.every(isCount);
}

/** An unusable value is left out with a warning. So is the whole row when that value is its name. */
export function readCharacter(
  { line, cells }: GridRow,
  columns: CharacterColumn[],
  warnings: GridWarning[],
): ReadCharacter | null {
  const warn = (text: string, cause: string): void => void warnings.push(warningAt(line, text, cause));
  const all = (field: CharacterField): string[] =>
    columns
      .filter((column) => column.field === field)
      .map(({ index }) => textOf(cells[index]).replace(/\r\n?/g, '\n'))
      .filter((text) => (field === 'NAME' ? text : !isBlank(text)));

  function checked<Value>(rule: z.ZodType<Value>, given: string | string[] | undefined): Value | undefined {
    if (given === undefined) return undefined;
    const texts = [given].flat();
    for (const text of texts.filter((one) => one.endsWith(CUT_MARK)))
      warn(text, 'ce texte a été coupé à l’export ; seule l’archive de l’événement le contient en entier');
    const { data, error } = rule.safeParse(given);
    if (error) warn(texts.join(' '), `cette valeur n’est pas lue. ${error.issues[0]?.message.slice(0, -1)}`);
    return data;
  }

  function chosen<Value extends string>(field: CharacterField, words: Words<Value>, usual: Value): Value {
    const [text] = all(field);
    const value = text === undefined ? usual : readWord(words, text);
    if (value) return value;
    const known = Object.values<[string, RegExp]>(words).map(([word]) => word);
    warn(text ?? '', `valeur inconnue (${known.join(', ')}), remplacée par ${quoted(words[usual][0])}`);
    return usual;
  }

  const rules = characterFields.shape;
  const [givenName] = all('NAME');
  if (givenName === undefined) {
    warn(trimmed(cells.map(textOf)).join(' '), 'cette ligne n’a pas de nom, elle n’est pas importée');
    return null;
  }
  if (isOrnament(givenName, trimmed(cells.map(textOf)))) {
    warn(givenName, 'cette ligne est un total ou un séparateur, elle n’est pas importée');
    return null;
  }
  const name = checked(rules.name, oneLine(givenName));
  if (!name) return null;

  const factions = (['FACTION', 'SECRET_FACTION'] as const).flatMap((field) =>
    trimmed(all(field).flatMap((text) => text.split('\n'))).flatMap((text) => {
      const faction = checked(factionFields.shape.name, text.replace(SECRET_SUFFIX, ''));
      const isSecret = field === 'SECRET_FACTION' || SECRET_SUFFIX.test(text);
      return faction ? [{ name: faction, isSecret }] : [];
    }),
  );
  const fields = {
    name,
    importance: chosen('IMPORTANCE', IMPORTANCES, 'MAIN'),
    kind: chosen('KIND', KINDS, 'PLAYER'),
    gender: chosen('GENDER', GENDERS, 'OPEN'),
    description: checked(rules.description, all('DESCRIPTION')[0]) ?? null,
    background: checked(rules.background, all('BACKGROUND')[0]) ?? null,
    motivations: checked(rules.motivations, all('MOTIVATION')) ?? [],
    secrets: checked(rules.secrets, all('SECRET')) ?? [],
    costume: checked(rules.costume, all('COSTUME')[0]) ?? null,
    contentTags: checked(rules.contentTags, trimmed(all('CONTENT_TAGS').flatMap(splitTags))) ?? [],
    masterNotes: checked(rules.masterNotes, all('MASTER_NOTES')[0]) ?? null,
    writingStatus: chosen('WRITING_STATUS', WRITING_STATUSES, 'TO_WRITE'),
  };
  return { line, fields, factions };
}
