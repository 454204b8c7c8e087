import { Box, Tabs } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import { Suspense, useEffect, useRef, type ReactNode } from 'react';
import { LoadingState } from '../feedback/loading-state';
import { useQueryString } from '../url/use-url-state';

interface Tab {
  id: string;
  label: string;
  icon: LucideIcon;
  isHidden?: boolean;
  isDisabled?: boolean;
  content: ReactNode;
}

/** Six labels fit a phone once each is under its icon. */
const STACKED = {
  '@container (width < 40rem)': {
    flex: '1 0 auto',
    flexDirection: 'column',
    gap: '0.5',
    h: '14',
    px: '0.5',
    fontSize: 'xs',
  },
  '@container (width < 23rem)': { fontSize: '0.6875rem' },
};

/** Tabs chosen by `?tab=`. One mounts when first opened and then stays, with its data and its drafts. */
export function UrlTabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  const [params, setParams] = useQueryString();
  const shown = tabs.filter(({ isHidden }) => !isHidden);
  const enabled = shown.filter(({ isDisabled }) => !isDisabled);
  const chosen = enabled.find(({ id }) => id === params.get('tab'))?.id;
  const root = useRef<HTMLDivElement>(null);

  // On a phone the tabs start low on the screen, and a link to one may be far below them.
  useEffect(() => {
    if (!chosen) return;
    // A frame later, since a new page first scrolls to its top.
    const frame = requestAnimationFrame(() => {
      const top = root.current?.getBoundingClientRect().top ?? 0;
      if (top < 0 || top > innerHeight * 0.7) root.current?.scrollIntoView();
    });
    return () => cancelAnimationFrame(frame);
  }, [chosen]);

  return (
    <Tabs.Root
      lazyMount
      activationMode="manual"
      value={chosen ?? enabled[0]?.id}
      ref={root}
      onValueChange={({ value }) => setParams(new URLSearchParams({ tab: value }))}
    >
      <Box containerType="inline-size">
        <Tabs.List aria-label={label} overflowX="auto" overflowY="hidden">
          {shown.map(({ id, label, icon: Icon, isDisabled }) => (
            <Tabs.Trigger
              key={id}
              value={id}
              disabled={isDisabled}
              h="12"
              minW="11"
              flexShrink="0"
              px="2.5"
              gap="1.5"
              outlineOffset="-2px"
              _selected={{ color: 'accent.fg', _before: { bottom: '0' } }}
              css={STACKED}
            >
              <Icon size={18} />
              {label}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
      </Box>
      {enabled.map(({ id, content }) => (
        <Tabs.Content key={id} value={id} pt="6" minH="50dvh">
          <Suspense fallback={<LoadingState />}>{content}</Suspense>
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
