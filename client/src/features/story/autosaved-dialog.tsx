import { Button, Flex, Spacer, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Modal } from '../../shared/dialogs/modal';
import { useEventId } from '../../shared/url/use-event-id';
import { HistoryButton } from './editor/history-button';
import { SaveStatus } from './editor/save-status';
import type { AutosavedForm } from './editor/use-autosave';

interface Props {
  title: string;
  itemId: string;
  form: AutosavedForm;
  onClose: () => void;
  children: ReactNode;
}

/** Closing it asks nothing: what is not saved yet stays as a draft. */
export function AutosavedDialog({ title, itemId, form, onClose, children }: Props): ReactNode {
  const eventId = useEventId();
  return (
    <Modal kind="form" title={title} onDismiss={onClose}>
      <Stack gap="5" css={{ '& :is(input, select, [contenteditable])': { scrollMarginBottom: '28' } }}>
        {children}
        <Flex
          pos="sticky"
          // The dialog scrolls inside a padding.
          bottom={{ base: '0', md: '-8' }}
          zIndex="2"
          py="2"
          align="center"
          wrap="wrap"
          bg="bg.panel"
          borderTopWidth="1px"
        >
          <SaveStatus form={form} />
          <Spacer />
          <Flex ms="auto">
            <HistoryButton eventId={eventId} itemId={itemId} onRestore={form.write} />
            <Button px="3" onClick={onClose}>
              Terminé
            </Button>
          </Flex>
        </Flex>
      </Stack>
    </Modal>
  );
}
