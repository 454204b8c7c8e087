import { Grid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { Section } from '../../../shared/layout/section';
import { useCastingRulesQuery } from './casting-rules.generated';
import { HowItWorks } from './how-it-works';
import { RuleLists } from './rule-lists';
import { TierRule } from './tier-rule';

export default function CastingRules({ eventId }: { eventId: string }): ReactNode {
  const query = useCastingRulesQuery({ variables: { eventId } });

  return (
    <QueryResult query={query}>
      {({ casting: { tiers, roles, players } }) => (
        <Stack gap="8">
          <HowItWorks />
          <Section title="Ce que joue chaque tarif">
            <Grid templateColumns="repeat(auto-fill, minmax(16rem, 1fr))" gap="4">
              {tiers.map((tier) => (
                <TierRule key={tier.id} tier={tier} />
              ))}
            </Grid>
          </Section>
          <Section title="Au cas par cas">
            <RuleLists eventId={eventId} roles={roles} players={players} />
          </Section>
        </Stack>
      )}
    </QueryResult>
  );
}
