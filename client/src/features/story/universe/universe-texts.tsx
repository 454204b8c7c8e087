import { Heading } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Panel } from '../../../shared/layout/panel';
import { StoryText } from '../../../shared/story-text/story-text';
import { UNIVERSE_BLOCKS, UNIVERSE_FIELDS } from './blocks';
import type { UniverseTextsFragment } from './universe-texts.generated';

export const isWritten = (universe: UniverseTextsFragment): boolean =>
  UNIVERSE_FIELDS.some((field) => universe[field]);

export function UniverseTexts({ universe }: { universe: UniverseTextsFragment }): ReactNode {
  return UNIVERSE_FIELDS.map(
    (field) =>
      universe[field] && (
        <Panel key={field} gap="2">
          <Heading as="h3" size="lg">
            {UNIVERSE_BLOCKS[field].label}
          </Heading>
          <StoryText text={universe[field]} />
        </Panel>
      ),
  );
}
