import type { PrintBlock } from '../../../kernel/ports.js';
import type { DocumentKind, StoryDocument } from '../../story/index.js';
import { headed, note } from '../blocks.js';
import { cardNumbers } from '../documents/print-cards.js';
import type { Manuscript } from './manuscript.js';

function readersOf(book: Manuscript, document: StoryDocument): string {
  const { audience, tierIds, factionIds, characterIds } = document;
  const named = (rows: { id: string; name: string }[], ids: string[]): string[] =>
    rows.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
  const readers = {
    NOBODY: [],
    EVERYONE: ['tout le monde'],
    PARTICIPANTS: ['les personnes inscrites'],
    TIERS: named(book.tiers, tierIds).map((name) => `le tarif ${name}`),
    CHARACTERS: [...named(book.factions, factionIds), ...named(book.characters, characterIds)],
  };
  return readers[audience].join(', ');
}

export function documentsChapter(book: Manuscript): PrintBlock[] {
  const numbers = cardNumbers(book.documents);
  const entryOf = (document: StoryDocument): PrintBlock[] => {
    const { id, title, text, isHeldBack, holderId, placeId, masterNotes } = document;
    const readers = readersOf(book, document);
    const start = holderId ? book.nameOf(holderId) : book.entries.find((one) => one.id === placeId)?.title;
    const facts = [
      numbers.has(id) && `Carte\u00a0${numbers.get(id)}`,
      isHeldBack && 'En réserve',
      readers && `Pour\u00a0: ${readers}`,
      start && `Au départ\u00a0: ${start}`,
    ];
    return headed(
      'entry',
      title,
      note(facts.filter(Boolean).join('\u00a0· ') || 'Personne ne le lit.'),
      book.read(text, holderId ?? undefined),
      headed('label', 'Notes du MJ', book.read(masterNotes, holderId ?? undefined)),
      book.attachmentsOf(id),
    );
  };
  const sectionOf = (title: string, kind: DocumentKind): PrintBlock[] =>
    headed('section', title, book.documents.filter((one) => one.kind === kind).flatMap(entryOf));
  return headed(
    'chapter',
    'Documents',
    sectionOf('Textes et fichiers', 'DOCUMENT'),
    sectionOf('Objets', 'OBJECT'),
    sectionOf('Indices', 'CLUE'),
  );
}
