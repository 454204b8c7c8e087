import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Chapter } from '../book-parts';
import { HandoutCard } from './handout-card';
import type { HandoutFragment } from './handouts.generated';

interface Props {
  title: string;
  handouts: HandoutFragment[];
  sheetId: string;
  timeZone: string;
}

/** Someone with two roles may have the same document on both sheets. */
export const anchorOf = (sheetId: string, { documentId }: HandoutFragment): string =>
  `handout-${sheetId}-${documentId}`;

export function HandoutsChapter({ title, handouts, sheetId, timeZone }: Props): ReactNode {
  if (handouts.length === 0) return null;
  return (
    <Chapter title={title}>
      <Stack as="ul" gap="3" mx={{ base: '-1.5', md: '0' }}>
        {handouts.map((handout) => (
          <HandoutCard
            key={handout.documentId}
            id={anchorOf(sheetId, handout)}
            handout={handout}
            timeZone={timeZone}
          />
        ))}
      </Stack>
    </Chapter>
  );
}
