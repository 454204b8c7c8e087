import { Box } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import { useQueryString } from '../url/use-url-state';
import { TabList, type TabLabel } from './tab-list';
import { TabPanels } from './tab-panels';

interface Props {
  label: string;
  /** The id of the tab of `UrlTabs` that holds them. */
  parent: string;
  /** Of their parameter in the address. */
  name: string;
  tabs: (TabLabel & { content: ReactNode })[];
  /** For tabs that share parameters: a closed one would follow the open one's search. */
  emptiesClosed?: boolean;
}

/** A second row of tabs, under `UrlTabs`. */
export function SubTabs({ label, parent, name, tabs, emptiesClosed = false }: Props): ReactNode {
  const prefix = useId();
  const [params, setParams] = useQueryString();
  const current = (tabs.find(({ id }) => id === params.get(name)) ?? tabs[0])?.id;
  return (
    <>
      <Box mt="-3" bg="bg.subtle" roundedTop="l3">
        <TabList
          label={label}
          prefix={prefix}
          tabs={tabs}
          current={current}
          onOpen={(id) => setParams(new URLSearchParams({ tab: parent, [name]: id }))}
        />
      </Box>
      <TabPanels
        prefix={prefix}
        tabs={tabs.filter(({ id }) => !emptiesClosed || id === current)}
        current={current}
      />
    </>
  );
}
