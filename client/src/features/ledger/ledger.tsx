import { Text } from '@chakra-ui/react';
import { lazy, Suspense, useRef, type ReactNode } from 'react';
import { QueryResult } from '../../shared/feedback/query-result';
import { Panel } from '../../shared/layout/panel';
import { Section } from '../../shared/layout/section';
import { describeBalance, movesMoney } from './describe-ledger';
import { useLedgerQuery, type LedgerEntryFragment, type LedgerQuery } from './ledger.generated';
import { LineGroup } from './line-group';

const TeamDesk = lazy(() => import('./team/team-desk'));
const ReverseLine = lazy(() => import('./reverse-line'));

interface Props {
  registrationId: string;
  asTeam?: boolean;
}

/** What one registration costs, what was paid, and what is left. */
export function Ledger({ registrationId, asTeam = false }: Props): ReactNode {
  const query = useLedgerQuery({ variables: { id: registrationId, asTeam } });
  // It may turn out to have nothing to show, so it takes no room until then.
  if (!query.data && !query.error) return null;
  return (
    <QueryResult query={query}>
      {({ registration }) => registration && <Statement registration={registration} asTeam={asTeam} />}
    </QueryResult>
  );
}

function Statement({
  registration: { id, ledger, balance, event },
  asTeam,
}: {
  registration: NonNullable<LedgerQuery['registration']>;
  asTeam: boolean;
}): ReactNode {
  const summary = useRef<HTMLParagraphElement>(null);
  if (!ledger || !balance || (ledger.length === 0 && !asTeam)) return null;
  const { label, color } = describeBalance(balance);
  // A player reads what is due or owed in the payment section, which needs the event.
  const showsBalance = asTeam || !event || balance.dueCents === 0;
  const reverseButton = (line: LedgerEntryFragment): ReactNode =>
    line.isReversible && (
      <Suspense>
        {/* The button goes once it has served, so the focus needs somewhere to land. */}
        <ReverseLine line={line} onReversed={() => requestAnimationFrame(() => summary.current?.focus())} />
      </Suspense>
    );
  const common = { timeZone: event?.timeZone ?? 'Europe/Paris', action: asTeam ? reverseButton : undefined };
  return (
    <Section title="Paiement">
      <Panel gap="5">
        {showsBalance && (
          <Text
            ref={summary}
            tabIndex={-1}
            outline="none"
            role="status"
            px="3"
            py="2"
            rounded="l2"
            bg={`${color}.subtle`}
            color={`${color}.fg`}
            fontWeight="semibold"
          >
            {label}
          </Text>
        )}
        <LineGroup
          title="Prix total"
          totalCents={balance.chargedCents}
          lines={ledger.filter(({ kind }) => !movesMoney(kind))}
          {...common}
        />
        <LineGroup
          title="Déjà versé"
          totalCents={balance.paidCents}
          lines={ledger.filter(({ kind }) => movesMoney(kind))}
          {...common}
        />
        {asTeam && event && (
          <Suspense>
            <TeamDesk eventId={event.id} registrationId={id} hasLines={ledger.length > 0} />
          </Suspense>
        )}
      </Panel>
    </Section>
  );
}
