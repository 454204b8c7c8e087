import { ChartColumn, FlaskConical, Gauge, ScrollText, Settings } from 'lucide-react';
import { lazy, useState, type ReactNode } from 'react';
import { Counters } from '../../features/ai/console/counters';
import { HealthControls } from '../../features/ai/console/health-controls';
import { useAiHealthQuery } from '../../features/ai/console/health.generated';
import { usePollEvery } from '../../shared/api/use-poll-every';
import { Page } from '../../shared/layout/page';
import { UrlTabs } from '../../shared/layout/url-tabs';

const Overview = lazy(() => import('../../features/ai/console/overview/overview'));
const Templates = lazy(() => import('../../features/ai/console/templates/templates'));
const Analytics = lazy(() => import('../../features/ai/console/analytics/analytics'));
const Configuration = lazy(() => import('../../features/ai/console/configuration/configuration'));
const Tests = lazy(() => import('../../features/ai/console/tests/tests'));

export function AiConsole({ title }: { title: string }): ReactNode {
  const [isLive, setIsLive] = useState(false);
  // The tabs do not wait for this: a provider that hangs must not hide the form that replaces it.
  const query = useAiHealthQuery(usePollEvery(isLive ? 30 : 300));
  const overview = <Overview health={query.data?.aiHealth} isLive={isLive} onLiveChange={setIsLive} />;
  return (
    <Page
      title={title}
      lead="Le moteur, les templates et la consommation de l’assistant d’écriture."
      actions={<HealthControls query={query} />}
      maxW="5xl"
    >
      <Counters query={query} />
      <UrlTabs
        label="Rubriques d’Ultimate AI"
        tabs={[
          { id: 'overview', label: 'Aperçu', icon: Gauge, content: overview },
          { id: 'templates', label: 'Templates', icon: ScrollText, content: <Templates /> },
          { id: 'analytics', label: 'Analytiques', icon: ChartColumn, content: <Analytics /> },
          { id: 'configuration', label: 'Configuration', icon: Settings, content: <Configuration /> },
          { id: 'testing', label: 'Tests', icon: FlaskConical, content: <Tests /> },
        ]}
      />
    </Page>
  );
}
