import { Clock, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { SpoilerGate } from '../../features/story/spoiler-gate';
import { Page } from '../../shared/layout/page';
import { UrlTabs } from '../../shared/layout/url-tabs';
import { CopiedRoles } from './copied-roles';
import { CopiedTimeline } from './copied-timeline';
import type { TeamData } from './shapes';

export function CopiedStory({ event }: { event: TeamData }): ReactNode {
  return (
    <Page title={event.title} lead="Les révélations et le journal demandent du réseau.">
      <SpoilerGate event={event}>
        <UrlTabs
          label="Copie de l’équipe"
          tabs={[
            { id: 'timeline', label: 'Timeline', icon: Clock, content: <CopiedTimeline event={event} /> },
            { id: 'search', label: 'Fiches', icon: Search, content: <CopiedRoles event={event} /> },
          ]}
        />
      </SpoilerGate>
    </Page>
  );
}
