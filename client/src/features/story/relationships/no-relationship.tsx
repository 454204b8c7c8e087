import { Button } from '@chakra-ui/react';
import { HeartHandshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import type { RelationshipListFragment } from './relationships.generated';

interface Props {
  event: RelationshipListFragment;
  onClearFilters: () => void;
}

export function NoRelationship({ event, onClearFilters }: Props): ReactNode {
  if (!event.relationships?.length) {
    return <EmptyState icon={HeartHandshake} title="Aucune relation" description={nextStep(event)} />;
  }
  return (
    <EmptyState icon={HeartHandshake} title="Aucune relation trouvée">
      <Button variant="outline" onClick={onClearFilters}>
        Effacer les filtres
      </Button>
    </EmptyState>
  );
}

function nextStep({ viewerCan, characters }: RelationshipListFragment): string {
  if (!viewerCan.writeStory) return 'L’équipe n’en a pas encore écrit.';
  if (characters.length < 2) return 'Créez d’abord deux personnages, dans l’onglet Personnages.';
  return 'Liez deux personnages, et écrivez ce que chacun lira de l’autre dans sa fiche.';
}
