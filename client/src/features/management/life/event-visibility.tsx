import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { toast } from '../../../shared/feedback/toasts';
import { useHiddenReason } from '../../../shared/hidden-event/use-hidden-reason';
import { VISIBILITIES } from '../../../shared/visibilities';
import { TeamTasksDocument } from '../team-tasks.generated';
import { usePublishEventMutation, type EventLifeFragment } from './event-life.generated';
import { LifeRow } from './life-row';

const HIDDEN = 'Masqué. L’événement reste privé jusqu’à ce qu’un administrateur le réaffiche.';

export function EventVisibility({ event: { id, visibility } }: { event: EventLifeFragment }): ReactNode {
  const [publish] = usePublishEventMutation({
    refetchQueries: [TeamTasksDocument],
    onCompleted: () => toast('Événement publié'),
  });
  const isHidden = useHiddenReason({ id, visibility }) !== undefined;
  if (isHidden) return <LifeRow title="Visibilité" text={HIDDEN} />;

  const { label, meaning } = VISIBILITIES[visibility];
  return (
    <LifeRow title="Visibilité" text={`${label}. ${meaning}`}>
      {visibility !== 'PUBLIC' && (
        <ConfirmButton
          question="Publier l’événement&nbsp;?"
          consequence="Tout le monde verra sa page et pourra s’inscrire. Les secrets de l’histoire restent à l’équipe."
          confirmLabel="Publier"
          onConfirm={() => publish({ variables: { id } })}
        >
          <Globe />
          Publier l’événement
        </ConfirmButton>
      )}
    </LifeRow>
  );
}
