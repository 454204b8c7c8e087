import { Box } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import { TabList, type TabLabel } from '../../shared/layout/tab-list';
import { TabPanels } from '../../shared/layout/tab-panels';
import { useUrlParameters } from '../../shared/url/use-url-state';

// Toasts are drawn beside the page, just above the bottom bar, which is where these tabs are.
const RAISED_TOASTS = '@media (width < 48rem) { #root > [aria-live] { margin-bottom: 3.5rem } }';

/** On a phone they sit under the thumb. Each keeps its search while another is open. */
export function RunTabs({ tabs }: { tabs: (TabLabel & { content: ReactNode })[] }): ReactNode {
  const prefix = useId();
  const [params, update] = useUrlParameters();
  const current = (tabs.find(({ id }) => id === params.get('tab')) ?? tabs[0])?.id;

  function open(tab: string): void {
    update({ tab });
    scrollTo(0, 0);
  }

  return (
    <Box mdDown={{ mt: '-5', pb: '8', '& [role=tabpanel] *': { scrollMarginBottom: '14' } }}>
      <style>{RAISED_TOASTS}</style>
      <Box
        mdDown={{
          pos: 'fixed',
          insetX: '0',
          bottom: '{sizes.bottomBar}',
          zIndex: 'docked',
          bg: 'bg.panel',
          borderTopWidth: '1px',
        }}
      >
        <TabList label="Régie" prefix={prefix} tabs={tabs} current={current} onOpen={open} />
      </Box>
      <TabPanels prefix={prefix} tabs={tabs} current={current} />
    </Box>
  );
}
