import { Tabs } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import { Suspense, useRef, type ReactNode } from 'react';
import { LoadingState } from '../feedback/loading-state';
import { useQueryString } from '../url/use-url-state';

interface Tab {
  id: string;
  label: string;
  icon: LucideIcon;
  isHidden?: boolean;
  content: ReactNode;
}

/** Tabs chosen by `?tab=`. One mounts when first opened and then stays, with its data and its drafts. */
export function UrlTabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  const [params, setParams] = useQueryString();
  const shown = tabs.filter(({ isHidden }) => !isHidden);
  const current = shown.find(({ id }) => id === params.get('tab')) ?? shown[0];
  const root = useRef<HTMLDivElement>(null);

  function open(tab: string): void {
    setParams(new URLSearchParams({ tab }));
    // On a phone the tabs start low on the screen, and their content would open out of sight.
    if ((root.current?.getBoundingClientRect().top ?? 0) > innerHeight * 0.7) root.current?.scrollIntoView();
  }

  return (
    <Tabs.Root
      lazyMount
      activationMode="manual"
      value={current?.id}
      ref={root}
      onValueChange={({ value }) => open(value)}
    >
      <Tabs.List aria-label={label} overflowX="auto" overflowY="hidden">
        {shown.map(({ id, label, icon: Icon }) => (
          <Tabs.Trigger
            key={id}
            value={id}
            h="12"
            flexShrink="0"
            px="3"
            outlineOffset="-2px"
            _selected={{ color: 'accent.fg', _before: { bottom: '0' } }}
            smDown={{ flexGrow: 1, flexDirection: 'column', gap: '0.5', h: '14', px: '1', fontSize: 'xs' }}
          >
            <Icon size={18} />
            {label}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {shown.map(({ id, content }) => (
        <Tabs.Content key={id} value={id} pt="6" minH="50dvh">
          <Suspense fallback={<LoadingState />}>{content}</Suspense>
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
