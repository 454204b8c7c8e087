import { Stack, VisuallyHidden } from '@chakra-ui/react';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import { count, matchesSearch } from '../../shared/format/text';
import { FilterButtons } from '../../shared/lists/filter-buttons';
import { SearchBox } from '../../shared/lists/search-box';
import { useUrlChoice, useUrlSearch } from '../../shared/url/use-url-state';
import { FaqItem } from './faq-item';
import type { FaqQuery } from './faq.generated';

const ALL = 'Tous';

export function FaqList({ entries }: { entries: FaqQuery['faq'] }): ReactNode {
  const categories = [ALL, ...new Set(entries.map(({ category }) => category))] as const;
  const [search, setSearch] = useUrlSearch();
  const [category, setCategory] = useUrlChoice('category', categories);
  const found = entries
    .filter((entry) => category === ALL || entry.category === category)
    .filter(({ question, answer, tags }) => matchesSearch([question, answer, ...tags].join(' '), search));

  return (
    <Stack gap="5">
      <Stack role="search" gap="3">
        <SearchBox label="Rechercher une question" value={search} onChange={setSearch} />
        <FilterButtons
          label="Catégorie"
          options={categories.map((value) => ({ value, label: value }))}
          value={category}
          onChange={setCategory}
        />
        <VisuallyHidden role="status">{count(found.length, 'question')}</VisuallyHidden>
      </Stack>
      {found.length === 0 ? (
        <EmptyState
          icon={SearchX}
          title="Aucune question trouvée"
          description="Essayez d’autres mots ou une autre catégorie, ou écrivez-nous."
        />
      ) : (
        <Stack as="ul" aria-label="Questions" gap="2.5">
          {found.map((entry) => (
            <li key={entry.id}>
              <FaqItem entry={entry} />
            </li>
          ))}
        </Stack>
      )}
    </Stack>
  );
}
