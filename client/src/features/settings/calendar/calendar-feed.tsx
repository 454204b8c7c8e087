import { Button } from '@chakra-ui/react';
import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../../shared/api/use-action';
import { FailureNotice } from '../../../shared/feedback/notice';
import { toast } from '../../../shared/feedback/toasts';
import { Topic } from '../../../shared/layout/topic';
import { useRenewCalendarFeedMutation, type CalendarFeedFragment } from './calendar-feed.generated';
import { FeedAddress } from './feed-address';

export function CalendarFeed({ account }: { account: CalendarFeedFragment }): ReactNode {
  const [renew] = useRenewCalendarFeedMutation({ onCompleted: () => toast('Nouvelle adresse créée') });
  const create = useAction(() => renew());
  return (
    <Topic
      icon={CalendarDays}
      title="Mon agenda"
      lead="Abonnez votre agenda à une adresse privée&nbsp;: les jeux où vous jouez et ceux que vous organisez s’y tiennent à jour tout seuls."
    >
      {account.calendarFeedUrl ? (
        <FeedAddress url={account.calendarFeedUrl} onRenew={() => renew()} />
      ) : (
        <>
          <FailureNotice failure={create.failure} />
          <Button
            alignSelf={{ sm: 'start' }}
            loading={create.isRunning}
            loadingText="Création…"
            onClick={create.run}
          >
            Créer mon adresse d’agenda
          </Button>
        </>
      )}
    </Topic>
  );
}
