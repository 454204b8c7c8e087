import { Flex, Text } from '@chakra-ui/react';
import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePollEvery } from '../../../../shared/api/use-poll-every';
import { EmptyState } from '../../../../shared/feedback/empty-state';
import { QueryResult } from '../../../../shared/feedback/query-result';
import { count } from '../../../../shared/format/text';
import { Detail } from '../../../../shared/layout/details';
import { Section } from '../../../../shared/layout/section';
import { FilterButtons } from '../../../../shared/lists/filter-buttons';
import { ServerPagedList, usePaging } from '../../../../shared/lists/server-paged-list';
import { useUrlChoice } from '../../../../shared/url/use-url-state';
import { GenerationRow } from '../../generations/generation-row';
import { OUTCOMES } from '../../generations/outcomes';
import { describeErrorRate } from '../describe-figures';
import type { HealthFragment } from '../health.generated';
import { Switch } from '../switch';
import { useGenerationsQuery } from './overview.generated';

const FILTERS = ['ALL', 'RUNNING', 'SUCCEEDED', 'FAILED', 'CANCELLED'] as const;
const LABELS = {
  ALL: 'Toutes',
  RUNNING: 'En cours',
  SUCCEEDED: 'Réussies',
  FAILED: 'Échouées',
  CANCELLED: 'Annulées',
};
const OPTIONS = FILTERS.map((value) => ({ value, label: LABELS[value] }));

export interface MonitorProps {
  health: HealthFragment | undefined;
  isLive: boolean;
  onLiveChange: (isLive: boolean) => void;
}

export function Monitor({ health, isLive, onLiveChange }: MonitorProps): ReactNode {
  const [filter, setFilter] = useUrlChoice('outcome', FILTERS);
  const outcome = filter === 'ALL' ? null : filter;
  const paging = usePaging();
  const query = useGenerationsQuery({
    variables: { outcome, ...paging.variables },
    ...usePollEvery(isLive ? 30 : 0),
  });
  const rate = health && describeErrorRate(health.lastDay, 'en 24\u00a0h');
  const empty = (
    <EmptyState
      icon={Activity}
      title={outcome ? `Aucune génération ${OUTCOMES[outcome].label.toLowerCase()}` : 'Aucune génération'}
      description={
        outcome ? undefined : 'Chaque demande s’inscrira ici. Testez une génération pour commencer.'
      }
    />
  );

  return (
    <Section
      title="Moniteur"
      actions={
        <Switch checked={isLive} onChange={({ target }) => onLiveChange(target.checked)}>
          Actualiser toutes les 30&nbsp;s
        </Switch>
      }
    >
      {rate && (
        <Flex as="dl" columnGap="10" rowGap="3" wrap="wrap">
          <Detail label={rate.label}>
            {rate.value}{' '}
            <Text as="span" ms="1" textStyle="sm" color="fg.muted">
              {rate.note}
            </Text>
          </Detail>
          <Detail label="En cours">{count(health.runningCount, 'génération')}</Detail>
        </Flex>
      )}
      <FilterButtons label="Filtrer par résultat" options={OPTIONS} value={filter} onChange={setFilter} />
      <QueryResult query={query}>
        {({ generations }) => (
          <ServerPagedList label="Générations" page={generations} paging={paging} empty={empty}>
            {(generation) => <GenerationRow generation={generation} showsAuthor />}
          </ServerPagedList>
        )}
      </QueryResult>
    </Section>
  );
}
