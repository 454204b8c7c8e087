import type { ReactNode } from 'react';
import { QueryResult } from '../../shared/feedback/query-result';
import { Panel } from '../../shared/layout/panel';
import { Section } from '../../shared/layout/section';
import { AwaitedConsent } from './awaited-consent';
import { GivenConsent } from './given-consent';
import { useGuardianConsentSectionQuery } from './guardian-consent.generated';

interface Props {
  registrationId: string;
  asTeam?: boolean;
}

export function GuardianConsent({ registrationId, asTeam = false }: Props): ReactNode {
  const query = useGuardianConsentSectionQuery({ variables: { id: registrationId } });
  // Most people are adults, for whom a spinner would announce nothing.
  if (!query.data && !query.error) return null;
  return (
    <QueryResult query={query}>
      {({ registration }) => {
        const consent = registration?.guardianConsent;
        // Once asked for, a consent stays due even if the birth date changes.
        if (!registration || (!registration.isMinor && !consent)) return null;
        if (!consent?.givenAt && registration.status === 'CANCELLED') return null;
        return (
          <Section title="Autorisation parentale">
            <Panel>
              {consent?.givenAt ? (
                <GivenConsent {...consent} givenAt={consent.givenAt} />
              ) : (
                <AwaitedConsent registrationId={registrationId} sentTo={consent?.email} asTeam={asTeam} />
              )}
            </Panel>
          </Section>
        );
      }}
    </QueryResult>
  );
}
