import { Button, Flex } from '@chakra-ui/react';
import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../../shared/api/use-action';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { FailureNotice } from '../../../shared/feedback/notice';
import { AskButton } from '../assistant/ask/ask-button';
import { useApplyTimelineTemplateMutation } from '../content/story-content.generated';

export function NoPhase({ eventId, canWrite }: { eventId: string; canWrite: boolean }): ReactNode {
  const [applyTemplate] = useApplyTimelineTemplateMutation();
  const apply = useAction(() => applyTemplate({ variables: { eventId, fitsEvent: false } }));
  const fit = useAction(() => applyTemplate({ variables: { eventId, fitsEvent: true } }));
  return (
    <EmptyState
      icon={CalendarClock}
      title="Aucune phase"
      description={
        canWrite
          ? 'Ajoutez vos phases une à une, ou partez d’une journée type\u00a0: sept phases à adapter, de l’accueil au débriefing.'
          : 'L’équipe n’a pas encore écrit le déroulé du jeu.'
      }
    >
      {canWrite && (
        <Flex gap="2" justify="center" wrap="wrap">
          <Button
            loading={fit.isRunning}
            loadingText="Création…"
            disabled={apply.isRunning}
            onClick={fit.run}
          >
            Aux horaires de l’événement
          </Button>
          <Button
            variant="outline"
            loading={apply.isRunning}
            loadingText="Création…"
            disabled={fit.isRunning}
            onClick={apply.run}
          >
            De 9&nbsp;h à 19&nbsp;h
          </Button>
          <AskButton eventId={eventId} task="TIMELINE" />
        </Flex>
      )}
      <FailureNotice failure={fit.failure ?? apply.failure} />
    </EmptyState>
  );
}
