import { Stack } from '@chakra-ui/react';
import { AlarmClock, Undo2, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { FigureCards } from '../../../shared/charts/figure-cards';
import { involvesMoney, moneyFigures } from '../../../shared/charts/money-figures';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { Notice } from '../../../shared/feedback/notice';
import { QueryResult } from '../../../shared/feedback/query-result';
import { formatAmount } from '../../../shared/format/money';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Section } from '../../../shared/layout/section';
import { TaskLink } from '../../../shared/layout/task-link';
import { AccountingExport } from './accounting-export';
import { Alerts } from './alerts';
import { Breakdown } from './breakdown';
import { useTreasuryOverviewQuery, type EventFinancesFragment } from './overview.generated';

function Totals({ eventId, finances }: { eventId: string; finances: EventFinancesFragment }): ReactNode {
  const { overdueCents, totals } = finances;
  return (
    <Section title="Trésorerie" actions={<AccountingExport eventId={eventId} />}>
      <FigureCards figures={moneyFigures(finances)} />
      {overdueCents > 0 && (
        <TaskLink to="?tab=accounts&show=overdue" mark={<AlarmClock size={20} />}>
          {`${formatAmount(overdueCents)} en retard\u00a0: voir qui relancer`}
        </TaskLink>
      )}
      {totals.toRefundCents > 0 && (
        <TaskLink to="?tab=accounts&show=owed" mark={<Undo2 size={20} />}>
          {`${formatAmount(totals.toRefundCents)} à rembourser\u00a0: voir à qui`}
        </TaskLink>
      )}
      <Breakdown finances={finances} />
    </Section>
  );
}

interface Props {
  eventId: string;
  /** The list of those to refund, which comes first once the event is cancelled. */
  owed: ReactNode;
}

export function Overview({ eventId, owed }: Props): ReactNode {
  const query = useTreasuryOverviewQuery({ variables: { eventId } });
  return (
    <QueryResult query={query}>
      {({ event }) =>
        event?.finances && (
          <Stack gap="8">
            {event.status === 'CANCELLED' && event.finances.totals.receivedCents > 0 && (
              <Stack gap="4">
                {event.finances.totals.toRefundCents > 0 && (
                  <Notice
                    status="info"
                    title={`L’événement est annulé\u00a0: il reste ${formatAmount(event.finances.totals.toRefundCents)} à rembourser.`}
                  />
                )}
                {owed}
              </Stack>
            )}
            {event.paymentAccount?.failure && (
              <Notice status="error" title={event.paymentAccount.failure}>
                <ButtonLink to="?tab=settings" variant="outline">
                  Voir les réglages
                </ButtonLink>
              </Notice>
            )}
            {event.paymentAccount?.isTest && (
              <Notice
                status="warning"
                title="Le paiement en ligne est en mode test&nbsp;: aucun argent réel ne circule."
              />
            )}
            <Alerts event={event} />
            {involvesMoney(event.finances) ? (
              <Totals eventId={eventId} finances={event.finances} />
            ) : (
              <EmptyState
                icon={Wallet}
                title="Rien à encaisser pour l’instant"
                description="Les montants apparaîtront avec la première inscription payante. Si votre jeu est gratuit, vous n’avez rien à faire ici."
              >
                <ButtonLink to="?tab=settings" variant="outline">
                  Préparer les paiements
                </ButtonLink>
              </EmptyState>
            )}
          </Stack>
        )
      }
    </QueryResult>
  );
}
