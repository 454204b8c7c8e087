import type { ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import { Panel } from './panel';

/** A row of a list that is a link from edge to edge. */
export function LinkRow(link: Pick<LinkProps, 'to' | 'state' | 'children'>): ReactNode {
  return (
    <Panel
      asChild
      flexDirection="row"
      alignItems="center"
      gap="3"
      p="3"
      md={{ p: '3' }}
      focusVisibleRing="outside"
      _hover={{ shadow: 'sm' }}
    >
      <Link {...link} />
    </Panel>
  );
}
