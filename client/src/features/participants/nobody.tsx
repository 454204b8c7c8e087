import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import { EventLink } from './event-link';
import type { ParticipantsEventFragment } from './participants.generated';

/** `hasAny` when it is the filters that leave nobody. */
export function Nobody({ event, hasAny }: { event: ParticipantsEventFragment; hasAny: boolean }): ReactNode {
  const advice = event.viewerCan.manageRegistrations
    ? 'Laissez vos joueurs s’inscrire, ou ajoutez-les vous-même.'
    : 'Les inscriptions apparaîtront ici.';
  return (
    <EmptyState
      icon={Users}
      title={hasAny ? 'Aucun participant trouvé' : 'Aucun participant inscrit'}
      description={hasAny ? 'Changez la recherche ou les filtres.' : advice}
    >
      {!hasAny && <EventLink event={event} />}
    </EmptyState>
  );
}
