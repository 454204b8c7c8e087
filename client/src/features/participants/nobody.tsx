import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import type { ParticipantsEventFragment } from './participants.generated';

/** `hasAny` when it is the filters that leave nobody. */
export function Nobody({ event, hasAny }: { event: ParticipantsEventFragment; hasAny: boolean }): ReactNode {
  const advice = event.viewerCan.manageRegistrations
    ? 'Partagez le lien de l’événement, ou ajoutez vous-même des participants.'
    : 'Les inscriptions apparaîtront ici.';
  return (
    <EmptyState
      icon={Users}
      title={hasAny ? 'Aucun participant trouvé' : 'Aucun participant inscrit'}
      description={hasAny ? 'Changez la recherche ou les filtres.' : advice}
    />
  );
}
