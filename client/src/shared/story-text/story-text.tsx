import { Box, type BoxProps } from '@chakra-ui/react';
import { lazy, Suspense, type ReactNode } from 'react';
import { hasMarkdown } from '../layout/has-markdown';
import { Prose } from '../layout/prose';
import { findMarks, withoutIds } from './syntax';

const FormattedStory = lazy(() => import('./formatted-story').catch(() => ({ default: PlainStory })));

/** Any text of the story. As with `Markdown`, a plain one does not fetch the parser. */
export function StoryText({ text, ...look }: BoxProps & { text: string }): ReactNode {
  const plain = <PlainStory text={text} />;
  return (
    <Box minW="0" {...look}>
      {hasMarkdown(text, findMarks(text).length > 0) ? (
        <Suspense fallback={plain}>
          <FormattedStory text={text} />
        </Suspense>
      ) : (
        plain
      )}
    </Box>
  );
}

function PlainStory({ text }: { text: string }): ReactNode {
  return <Prose text={withoutIds(text)} />;
}
