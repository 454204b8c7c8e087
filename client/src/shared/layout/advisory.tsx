import type { ReactNode } from 'react';
import { count } from '../format/text';
import { Detail } from './details';
import { Panel } from './panel';

interface Props {
  minimumAge?: number | null;
  contentWarnings: string[];
}

/** What someone should know before joining a game, or letting their child join. */
export function Advisory({ minimumAge, contentWarnings }: Props): ReactNode {
  if (!minimumAge && contentWarnings.length === 0) return null;
  return (
    <Panel
      as="dl"
      columnGap="8"
      rowGap="2"
      py={{ base: '3', md: '3' }}
      md={{ flexDirection: 'row' }}
      css={{ '& dt': { whiteSpace: 'nowrap' }, '& > *': { minW: 'min-content' } }}
      textStyle="sm"
      borderStartWidth="3px"
      borderStartColor="yellow.focusRing"
    >
      {minimumAge && <Detail label="Âge minimum">{count(minimumAge, 'an')}</Detail>}
      {contentWarnings.length > 0 && (
        <Detail label="Avertissements de contenu">{contentWarnings.join('\u00a0· ')}</Detail>
      )}
    </Panel>
  );
}
