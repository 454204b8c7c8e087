import { matchesSearch } from '../../../shared/format/text';
import { withoutIds } from '../../../shared/story-text/syntax';
import { useUrlChoice, useUrlSearch } from '../../../shared/url/use-url-state';
import { nameReaders } from './audiences';
import type { WrittenDocumentFragment as Written } from './documents.generated';

const FILTERS: { value: string; label: string; keeps: (document: Written) => boolean }[] = [
  { value: 'all', label: 'Tous', keeps: () => true },
  { value: 'no-reader', label: 'Que personne ne lit', keeps: ({ hasReader }) => !hasReader },
  { value: 'documents', label: 'Documents', keeps: ({ kind }) => kind === 'DOCUMENT' },
  { value: 'objects', label: 'Objets', keeps: ({ kind }) => kind === 'OBJECT' },
  { value: 'clues', label: 'Indices', keeps: ({ kind }) => kind === 'CLUE' },
  { value: 'held-back', label: 'En réserve', keeps: ({ isHeldBack }) => isHeldBack },
];

function wordsOf(document: Written): string {
  const { title, text, masterNotes, holder, place } = document;
  return withoutIds([title, text, masterNotes, nameReaders(document), holder?.name, place?.title].join('\n'));
}

interface Binding {
  value: string;
  onChange: (value: string) => void;
}

interface DocumentFilters {
  shown: Written[];
  search: Binding;
  filter: Binding & { options: { value: string; label: string }[] };
}

export function useDocumentFilters(documents: Written[]): DocumentFilters {
  const [search, setSearch] = useUrlSearch();
  const [filter, setFilter] = useUrlChoice('filter', ['all', ...FILTERS.map(({ value }) => value)]);
  const found = search ? documents.filter((one) => matchesSearch(wordsOf(one), search)) : documents;
  const options = FILTERS.map(({ value, label, keeps }) => {
    const rows = found.filter(keeps);
    return { value, rows, label: `${label} (${rows.length})` };
  }).filter(({ value, rows }) => rows.length > 0 || ['all', filter].includes(value));
  return {
    shown: options.find(({ value }) => value === filter)?.rows ?? [],
    search: { value: search, onChange: setSearch },
    filter: { value: filter, onChange: setFilter, options },
  };
}
