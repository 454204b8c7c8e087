import { Stack, Text } from '@chakra-ui/react';
import type { Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import type { ReactNode } from 'react';
import { quote } from '../../../../shared/format/text';
import { brokenMarksIn } from './typed-marks';

const LONGEST_EXCERPT = 60;

function describeBroken({ state: { doc, selection }, isFocused }: Editor): string[] {
  return (
    brokenMarksIn(doc)
      // A mark is not broken while it is being typed.
      .filter(({ to, excerpt }) => !(isFocused && selection.head === to && !excerpt.endsWith('}')))
      .map(
        ({ excerpt, cause }) =>
          `Accord à corriger dans ${quote(excerpt.slice(0, LONGEST_EXCERPT))}\u00a0: ${cause}.`,
      )
  );
}

export function BrokenMarkList({ editor }: { editor: Editor }): ReactNode {
  const messages = useEditorState({ editor, selector: () => describeBroken(editor) });
  return (
    <Stack aria-live="polite" gap="1" _empty={{ pos: 'absolute' }}>
      {messages.map((message, index) => (
        <Text key={index} textStyle="sm" color="fg.error" fontWeight="medium" overflowWrap="anywhere">
          {message}
        </Text>
      ))}
    </Stack>
  );
}
