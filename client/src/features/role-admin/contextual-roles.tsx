import { ShieldOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import { Section } from '../../shared/layout/section';
import { FilterButtons } from '../../shared/lists/filter-buttons';
import { SearchBox } from '../../shared/lists/search-box';
import { useDebounced } from '../../shared/lists/use-debounced';
import { useMay } from '../../shared/session/use-viewer';
import { useUrlChoice, useUrlSearch } from '../../shared/url/use-url-state';
import { AssignmentList } from './grants/assignment-list';
import { GrantButtons } from './grants/grant-buttons';

const CONTEXTS = ['ALL', 'EVENT', 'GLOBAL', 'TEMPORARY'] as const;
const LABELS = { ALL: 'Tous', EVENT: 'Événement', GLOBAL: 'Global', TEMPORARY: 'Temporaire' };

export function ContextualRoles(): ReactNode {
  const maySearch = useMay()('users.read');
  const [context, setContext] = useUrlChoice('context', CONTEXTS);
  const [typed, setTyped] = useUrlSearch();
  const search = useDebounced(maySearch ? typed.trim() : '');
  return (
    <Section title="Rôles contextuels" actions={maySearch && <GrantButtons />}>
      {maySearch && <SearchBox label="Rechercher une personne" value={typed} onChange={setTyped} />}
      <FilterButtons
        label="Contexte"
        options={CONTEXTS.map((value) => ({ value, label: LABELS[value] }))}
        value={context}
        onChange={setContext}
      />
      <AssignmentList
        filter={{ context: context === 'ALL' ? undefined : context, search: search || undefined }}
        empty={<EmptyState icon={ShieldOff} title="Aucun rôle ne correspond" />}
      />
    </Section>
  );
}
