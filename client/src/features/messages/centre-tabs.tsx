import { Box } from '@chakra-ui/react';
import { CalendarClock, ChartColumn, Inbox, Lock, PenLine, Settings } from 'lucide-react';
import { lazy, useEffect, useId, useRef, type ReactNode } from 'react';
import { Notice } from '../../shared/feedback/notice';
import { toast } from '../../shared/feedback/toasts';
import { TabList } from '../../shared/layout/tab-list';
import { TabPanels } from '../../shared/layout/tab-panels';
import { useUrlChoice } from '../../shared/url/use-url-state';
import type { Desk } from './desk';
import { Overview } from './overview/overview';
import { CANNOT_ANALYZE, CANNOT_MANAGE, CANNOT_SEND } from './refusals';

const Analytics = lazy(() => import('./analytics/analytics'));
const Compose = lazy(async () => ({ default: (await import('./compose/compose')).Compose }));
const Scheduled = lazy(() => import('./scheduled/scheduled'));
const SettingsTab = lazy(() => import('./settings/settings'));

const VIEWS = ['overview', 'compose', 'scheduled', 'analytics', 'settings'] as const;
type View = (typeof VIEWS)[number];

/** The height of the top bar, in pixels. */
const COVERED = 60;

function refusalsAt({ canSend, canManage }: Desk): Partial<Record<View, string>> {
  return {
    ...(!canSend && { compose: CANNOT_SEND }),
    ...(!canManage && { scheduled: CANNOT_SEND, analytics: CANNOT_ANALYZE, settings: CANNOT_MANAGE }),
  };
}

export function CentreTabs({ desk }: { desk: Desk }): ReactNode {
  const prefix = useId();
  const root = useRef<HTMLDivElement>(null);
  const [asked, setView] = useUrlChoice('view', VIEWS);
  const refusals = refusalsAt(desk);
  const current = refusals[asked] ? 'overview' : asked;

  // A link to another tab may be far below the tabs.
  useEffect(() => {
    const { top = 0, height = 0 } = root.current?.getBoundingClientRect() ?? {};
    if (height > 0 && top < COVERED) root.current?.scrollIntoView();
  }, [current]);

  function open(id: string): void {
    const refusal = refusals[id as View];
    if (refusal) toast(refusal, Lock);
    else setView(id as View);
  }

  // Forms stay mounted, with what was typed. Lists and figures are read again at each opening.
  const tabs = [
    {
      id: 'overview',
      label: 'Résumé',
      icon: Inbox,
      content: <Overview desk={desk} isOpen={current === 'overview'} />,
    },
    { id: 'compose', label: 'Rédiger', icon: PenLine, content: <Compose eventId={desk.eventId} /> },
    {
      id: 'scheduled',
      label: 'Programmés',
      icon: CalendarClock,
      content: current === 'scheduled' && <Scheduled desk={desk} />,
    },
    {
      id: 'analytics',
      label: 'Analytiques',
      icon: ChartColumn,
      content: current === 'analytics' && <Analytics desk={desk} />,
    },
    { id: 'settings', label: 'Paramètres', icon: Settings, content: <SettingsTab desk={desk} /> },
  ];

  return (
    <div ref={root}>
      <TabList label="Centre de communications" prefix={prefix} tabs={tabs} current={current} onOpen={open} />
      {refusals[asked] && (
        <Box mt="4">
          <Notice status="warning" title={refusals[asked]} />
        </Box>
      )}
      <TabPanels prefix={prefix} tabs={tabs} current={current} />
    </div>
  );
}
