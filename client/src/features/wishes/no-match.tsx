import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';

export function NoMatch(): ReactNode {
  return (
    <EmptyState icon={SearchX} title="Aucun résultat" description="Changez de recherche ou de filtre." />
  );
}
