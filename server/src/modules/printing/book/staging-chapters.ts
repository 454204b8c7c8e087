import type { PrintBlock } from '../../../kernel/ports.js';
import { bullets, headed, prose } from '../blocks.js';
import type { Manuscript } from './manuscript.js';

export function universeChapter({ universe, read }: Manuscript): PrintBlock[] {
  return headed(
    'chapter',
    'Univers',
    headed('section', 'Contexte général', read(universe.context)),
    headed('section', 'Atmosphère', read(universe.atmosphere)),
    headed('section', 'Construction du monde', read(universe.worldbuilding)),
    headed('section', 'Ambiance spécifique', read(universe.ambiance)),
  );
}

function entriesSection(
  book: Manuscript,
  title: string,
  kind: Manuscript['entries'][number]['kind'],
): PrintBlock[] {
  const entries = book.entries
    .filter((entry) => entry.kind === kind)
    .map((entry) => ({
      title: entry.title,
      blocks: [
        ...book.read(entry.description),
        ...prose(entry.significance && book.resolve(entry.significance), 'epigraph'),
      ],
    }));
  if (entries.every(({ blocks }) => blocks.length === 0))
    return headed('section', title, bullets(entries.map((entry) => entry.title)));
  return headed(
    'section',
    title,
    entries.flatMap((entry): PrintBlock[] => [{ type: 'entry', text: entry.title }, ...entry.blocks]),
  );
}

export function scenarioChapter(book: Manuscript): PrintBlock[] {
  return headed(
    'chapter',
    'Scénario',
    entriesSection(book, 'Événements clés', 'KEY_EVENT'),
    entriesSection(book, 'Retournements de situation', 'TWIST'),
  );
}

export function organizationChapter(book: Manuscript): PrintBlock[] {
  return headed(
    'chapter',
    'Organisation',
    entriesSection(book, 'Lieux', 'PLACE'),
    entriesSection(book, 'Matériel', 'EQUIPMENT'),
    entriesSection(book, 'Prérequis', 'REQUIREMENT'),
  );
}
