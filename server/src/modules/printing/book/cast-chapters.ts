import type { PrintBlock } from '../../../kernel/ports.js';
import { type Character, composerOf, type Gender, playedGenders, problemOfSheet } from '../../story/index.js';
import { bullets, headed, note, passages, prose, subtitle } from '../blocks.js';
import type { Manuscript } from './manuscript.js';

const GENDERS: Record<Gender, string> = {
  MALE: 'masculin',
  FEMALE: 'féminin',
  NONBINARY: 'neutre',
  OPEN: 'genre ouvert',
};

function roleOf({ kind, importance }: Character): string {
  return `${kind === 'PLAYER' ? 'PJ' : 'PNJ'} ${importance === 'MAIN' ? 'principal' : 'secondaire'}`;
}

export function castChapter(book: Manuscript): PrintBlock[] {
  const genders = playedGenders(book);
  const rows = book.characters.map((character) => [
    character.name,
    `${roleOf(character)}, ${GENDERS[genders.get(character.id) ?? 'OPEN']}`,
    book.playerNames.get(character.id) ?? '—',
  ]);
  const table: PrintBlock = { type: 'table', rows: [['Personnage', 'Rôle', 'Interprète'], ...rows] };
  return headed('chapter', 'Distribution', rows.length > 0 ? [table] : []);
}

function characterSection(book: Manuscript, character: Character, problem: string | null): PrintBlock[] {
  const { id, portraitId, contentTags } = character;
  const resolve = (text: string): string => book.resolve(text, id);
  const player = book.playerNames.get(id);
  const isShared = book.assignments.filter(({ characterId }) => characterId === id).length > 1;
  const involved = new Set(book.parts.flatMap((part) => (part.characterId === id ? part.intrigueId : [])));
  const intrigues = book.intrigues.filter((intrigue) => involved.has(intrigue.id));
  const factions = book.memberships
    .filter(({ characterId }) => characterId === id)
    .map(({ factionId, isSecret }) => {
      const name = book.factions.find((faction) => faction.id === factionId)?.name ?? '';
      return isSecret ? `${name} (en secret)` : name;
    });
  return headed(
    'section',
    character.name,
    portraitId ? [{ type: 'portrait', pictureId: portraitId }] : [],
    subtitle(
      roleOf(character),
      player && `${isShared ? 'Interprètes' : 'Interprète'} : ${player}`,
      ...factions,
    ),
    note(problem && `Fiche à corriger. ${problem}`),
    prose(character.description && resolve(character.description), 'epigraph'),
    headed('label', 'Notes du MJ', book.read(character.masterNotes, id)),
    headed('label', 'Histoire', book.read(character.background, id)),
    headed('label', 'Motivations', passages(character.motivations.map(resolve))),
    headed('label', 'Secrets', passages(character.secrets.map(resolve))),
    headed('label', 'Intrigues', bullets(intrigues.map(({ title }) => title))),
    headed('label', 'Costume', book.read(character.costume, id)),
    note(contentTags.length > 0 && `Thèmes abordés : ${contentTags.join(', ')}`),
    book.attachmentsOf(id),
  );
}

export function charactersChapter(book: Manuscript): PrintBlock[] {
  const compose = composerOf(book);
  const sections = book.characters.flatMap((character) => {
    const sheet = compose(character.id);
    return characterSection(book, character, sheet ? problemOfSheet(sheet) : null);
  });
  return headed('chapter', 'Personnages', sections);
}
