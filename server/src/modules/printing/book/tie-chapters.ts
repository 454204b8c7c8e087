import { groupBy } from '../../../kernel/group-by.js';
import type { PrintBlock } from '../../../kernel/ports.js';
import { RELATIONSHIP_TYPES } from '../../story/index.js';
import { headed, note, passages, subtitle } from '../blocks.js';
import type { Manuscript } from './manuscript.js';

/** What one character's sheet says of it. */
function sideOf(book: Manuscript, characterId: string, text: string | null): PrintBlock[] {
  const blocks = text ? book.read(text, characterId) : note('Sa fiche n’en dit rien.');
  return headed('label', book.nameOf(characterId), blocks);
}

export function factionsChapter(book: Manuscript): PrintBlock[] {
  const memberships = groupBy(book.memberships, ({ factionId }) => factionId);
  const sections = book.factions.flatMap(({ id, name, description, membersText }) => {
    const members = (memberships.get(id) ?? []).map(
      ({ characterId, isSecret }) => book.nameOf(characterId) + (isSecret ? ' (en secret)' : ''),
    );
    return headed(
      'section',
      name,
      subtitle(members.length > 0 ? `Membres : ${members.join(', ')}` : 'Aucun membre'),
      book.read(description),
      headed('label', 'Ce que savent ses membres', book.read(membersText)),
      book.attachmentsOf(id),
    );
  });
  return headed('chapter', 'Factions', sections);
}

export function relationshipsChapter(book: Manuscript): PrintBlock[] {
  const entries = book.relationships.flatMap((tie) =>
    headed(
      'entry',
      `${book.nameOf(tie.characterAId)} – ${book.nameOf(tie.characterBId)}`,
      subtitle(RELATIONSHIP_TYPES[tie.type], tie.isSecret && 'Relation secrète'),
      book.read(tie.description),
      sideOf(book, tie.characterAId, tie.textA),
      sideOf(book, tie.characterBId, tie.textB),
    ),
  );
  return headed('chapter', 'Relations', entries);
}

export function intriguesChapter(book: Manuscript): PrintBlock[] {
  const parts = groupBy(book.parts, ({ intrigueId }) => intrigueId);
  const sections = book.intrigues.flatMap(({ id, title, importance, description, phases, resolution }) =>
    headed(
      'section',
      title,
      subtitle(importance === 'MAIN' ? 'Intrigue principale' : 'Intrigue secondaire'),
      book.read(description),
      headed('entry', 'Phases', passages(phases.map((phase) => book.resolve(phase)))),
      headed(
        'entry',
        'Ce que chacun en sait',
        (parts.get(id) ?? []).flatMap(({ characterId, text }) => sideOf(book, characterId, text)),
      ),
      headed('entry', 'Résolution', book.read(resolution)),
    ),
  );
  return headed('chapter', 'Intrigues', sections);
}
