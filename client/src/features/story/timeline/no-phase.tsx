import { Button } from '@chakra-ui/react';
import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../../shared/api/use-action';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { FailureNotice } from '../../../shared/feedback/notice';
import { useApplyTimelineTemplateMutation } from '../content/story-content.generated';

export function NoPhase({ eventId, canWrite }: { eventId: string; canWrite: boolean }): ReactNode {
  const [applyTemplate] = useApplyTimelineTemplateMutation();
  const apply = useAction(() => applyTemplate({ variables: { eventId } }));
  return (
    <EmptyState
      icon={CalendarClock}
      title="Aucune phase"
      description={
        canWrite
          ? 'Ajoutez vos phases une à une, ou partez d’une journée type\u00a0: sept phases à adapter, de l’accueil à 9\u00a0h au débriefing à 18\u00a0h.'
          : 'L’équipe n’a pas encore écrit le déroulé du jeu.'
      }
    >
      {canWrite && (
        <Button loading={apply.isRunning} loadingText="Création…" onClick={apply.run}>
          Utiliser la journée type
        </Button>
      )}
      <FailureNotice failure={apply.failure} />
    </EmptyState>
  );
}
