import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { HistoryButton } from './history-button';
import { SaveStatus } from './save-status';
import type { AutosavedForm } from './use-autosave';

interface Props {
  eventId: string;
  itemId: string;
  form: AutosavedForm;
}

/** Stays in view above a long form. */
export function EditorBar({ eventId, itemId, form }: Props): ReactNode {
  return (
    <Flex
      pos="sticky"
      top="{sizes.topBar}"
      zIndex="docked"
      columnGap="2"
      align="center"
      justify="space-between"
      bg="bg"
      // A field that takes the focus must not hide behind it.
      css={{ '& ~ * :is(a, button, input, select, [contenteditable])': { scrollMarginTop: '14' } }}
      borderBottomWidth="1px"
    >
      <SaveStatus form={form} />
      <HistoryButton eventId={eventId} itemId={itemId} onRestore={form.write} />
    </Flex>
  );
}
