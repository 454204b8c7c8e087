import { useEffect, useId, useRef, type ReactNode } from 'react';
import { useQueryString } from '../url/use-url-state';
import { TabList, type TabLabel } from './tab-list';
import { TabPanels } from './tab-panels';

interface Tab extends TabLabel {
  isHidden?: boolean;
  content: ReactNode;
}

/** The height of the top bar, in pixels. */
const COVERED = 60;

/** Tabs chosen by `?tab=`. */
export function UrlTabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  const prefix = useId();
  const root = useRef<HTMLDivElement>(null);
  const [params, setParams] = useQueryString();
  const shown = tabs.filter(({ isHidden }) => !isHidden);
  const enabled = shown.filter(({ isDisabled }) => !isDisabled);
  const chosen = enabled.find(({ id }) => id === params.get('tab'))?.id;
  const current = chosen ?? enabled[0]?.id;

  // On a phone the tabs start low on the screen, and a link to one may be far below them.
  useEffect(() => {
    if (!chosen) return;
    // A frame later, since a new page first scrolls to its top.
    const frame = requestAnimationFrame(() => {
      const top = root.current?.getBoundingClientRect().top ?? 0;
      if (top < COVERED || top > innerHeight * 0.7) root.current?.scrollIntoView();
    });
    return () => cancelAnimationFrame(frame);
  }, [chosen]);

  return (
    <div ref={root}>
      <TabList
        label={label}
        prefix={prefix}
        tabs={shown}
        current={current}
        onOpen={(tab) => setParams(new URLSearchParams({ tab }))}
      />
      <TabPanels prefix={prefix} tabs={enabled} current={current} />
    </div>
  );
}
