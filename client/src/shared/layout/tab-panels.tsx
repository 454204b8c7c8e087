import { Box } from '@chakra-ui/react';
import { Suspense, use, useState, type ReactNode } from 'react';
import { LoadingState } from '../feedback/loading-state';
import { IsPanelOpen } from './is-panel-open';

interface Props {
  /** That of their `TabList`. */
  prefix: string;
  tabs: { id: string; content: ReactNode }[];
  current: string | undefined;
}

/** A panel mounts when first opened and then stays, with its data and its drafts. */
export function TabPanels({ prefix, tabs, current }: Props): ReactNode {
  const isOpen = use(IsPanelOpen);
  const [opened, setOpened] = useState([current]);
  if (!opened.includes(current)) setOpened([...opened, current]);

  return tabs
    .filter(({ id }) => opened.includes(id))
    .map(({ id, content }) => (
      <Box
        key={id}
        role="tabpanel"
        id={`${prefix}-panel-${id}`}
        aria-labelledby={`${prefix}-tab-${id}`}
        hidden={id !== current}
        tabIndex={0}
        focusVisibleRing="inside"
        pt="6"
        minH="50dvh"
      >
        <IsPanelOpen value={isOpen && id === current}>
          <Suspense fallback={<LoadingState />}>{content}</Suspense>
        </IsPanelOpen>
      </Box>
    ));
}
