import { Heart, Scale, Shuffle } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { Page } from '../../shared/layout/page';
import { UrlTabs } from '../../shared/layout/url-tabs';
import { useEventId } from '../../shared/url/use-event-id';
import { useUrlChoice } from '../../shared/url/use-url-state';
import { WritersOnly } from '../proposals/writers-only';

const Board = lazy(() => import('../../features/casting/board'));
const CastingRules = lazy(() => import('../../features/wishes/rules/casting-rules'));
const TeamWishes = lazy(() => import('../../features/wishes/team/team-wishes'));

const TABS = [
  { id: 'wishes', label: 'Vœux', icon: Heart, View: TeamWishes },
  { id: 'rules', label: 'Règles', icon: Scale, View: CastingRules },
  { id: 'board', label: 'Distribution', icon: Shuffle, View: Board },
];

export default function CastingPage(): ReactNode {
  const eventId = useEventId();
  const [current] = useUrlChoice('tab', ['wishes', ...TABS.map(({ id }) => id)]);
  return (
    <WritersOnly wayBack={`/events/${eventId}/characters?tab=sheets`}>
      <div>
        <Page title="Distribution">
          <UrlTabs
            label="Étapes de la distribution"
            // Each tab changes what the others show: only the open one is mounted.
            tabs={TABS.map(({ View, ...tab }) => ({
              ...tab,
              content: tab.id === current && <View eventId={eventId} />,
            }))}
          />
        </Page>
      </div>
    </WritersOnly>
  );
}
