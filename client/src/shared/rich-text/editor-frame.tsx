import { Box, useFieldContext, type BoxProps, type SystemStyleObject } from '@chakra-ui/react';
import type { Editor } from '@tiptap/core';
import { EditorContent } from '@tiptap/react';
import type { ReactNode } from 'react';
import { Typeset } from '../layout/typeset';

const PAGE = {
  // A long text scrolls inside, so that the toolbar stays in reach.
  '& .tiptap': {
    maxH: { base: '55dvh', md: '70dvh' },
    overflowY: 'auto',
    px: '4',
    py: '2.5',
    minH: 'inherit',
    outline: 'none',
    overflowWrap: 'anywhere',
  },
  '& :is(h1, h2)': { fontFamily: 'heading', textStyle: 'lg', fontWeight: 'semibold' },
  '& :is(h3, h4, h5, h6)': { fontFamily: 'body', textStyle: 'md', fontWeight: 'semibold' },
  '& :is(h1, h2, h5, h6):not(:first-child)': { mt: '1.25em' },
};

interface Props extends Pick<BoxProps, 'onFocus' | 'onClick'> {
  css?: SystemStyleObject;
  editor: Editor;
  rows: number;
  /** What goes under the text, such as its toolbar. */
  children: ReactNode;
}

/** Makes an editor look like the other fields. */
export function EditorFrame({ editor, rows, css, children, ...handlers }: Props): ReactNode {
  const { invalid } = useFieldContext();
  return (
    <Box
      pos="relative"
      w="full"
      bg="bg.panel"
      borderWidth="1px"
      borderColor={invalid ? 'border.error' : 'border.emphasized'}
      rounded="l2"
      css={{
        '&:has(.ProseMirror-focused)': {
          outline: '2px solid {colors.accent.focusRing}',
          outlineOffset: '-1px',
        },
      }}
    >
      <Typeset css={{ ...PAGE, ...css }} {...handlers}>
        <EditorContent editor={editor} style={{ minHeight: `calc(${rows}lh + 1.25rem)` }} />
      </Typeset>
      {children}
    </Box>
  );
}
