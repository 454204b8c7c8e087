import { chakra, Flex } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';

export interface TabLabel {
  id: string;
  label: string;
  icon: LucideIcon;
  isDisabled?: boolean;
}

const TabButton = chakra('button', {
  base: {
    display: 'flex',
    flex: 'none',
    alignItems: 'center',
    justifyContent: 'center',
    gap: '1.5',
    h: '12',
    minW: '11',
    px: '2.5',
    fontSize: 'sm',
    fontWeight: 'medium',
    color: 'fg.muted',
    cursor: 'pointer',
    borderBottom: '2px solid transparent',
    _focusVisible: { outline: '2px solid', outlineColor: 'accent.focusRing', outlineOffset: '-2px' },
    _selected: { color: 'accent.fg', borderColor: 'accent.solid' },
    _disabled: { opacity: 0.5, cursor: 'not-allowed' },
    // Six labels fit a phone once each is small and under its icon.
    '@container (width < 40rem)': {
      flexGrow: 1,
      flexDirection: 'column',
      gap: '0.5',
      h: '14',
      px: '1',
      letterSpacing: 'tight',
      fontSize: 'clamp(0.6875rem, 3cqi, 0.8125rem)',
    },
  },
});

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled')];
  const from = buttons.indexOf(event.target as HTMLElement);
  const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  buttons.at(to % buttons.length)?.focus();
}

interface Props {
  label: string;
  /** Starts the id of each tab, `{prefix}-tab-{id}`, and of its panel, `{prefix}-panel-{id}`. */
  prefix: string;
  tabs: TabLabel[];
  current: string | undefined;
  onOpen: (id: string) => void;
}

/** Written by hand: Chakra's tabs would add 15 kB to the page that a shared link opens. */
export function TabList({ label, prefix, tabs, current, onOpen }: Props): ReactNode {
  return (
    <Flex
      role="tablist"
      aria-label={label}
      containerType="inline-size"
      overflowX="auto"
      borderBottomWidth="1px"
      onKeyDown={moveFocus}
    >
      {tabs.map(({ id, label, icon: Icon, isDisabled }) => (
        <TabButton
          key={id}
          type="button"
          role="tab"
          id={`${prefix}-tab-${id}`}
          aria-selected={id === current}
          aria-controls={id === current ? `${prefix}-panel-${id}` : undefined}
          tabIndex={id === current ? 0 : -1}
          disabled={isDisabled}
          onClick={() => id !== current && onOpen(id)}
        >
          <Icon size={18} />
          {label}
        </TabButton>
      ))}
    </Flex>
  );
}
