import { Dialog, IconButton, Portal } from '@chakra-ui/react';
import { X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';

interface Props {
  title: string;
  /** A question is a small box. A form takes a phone's whole screen. */
  kind: 'question' | 'form';
  onDismiss: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered, so each opening starts from fresh state. */
export function Modal({ title, kind, onDismiss, children }: Props): ReactNode {
  const isForm = kind === 'form';
  const content = useRef<HTMLDivElement>(null);
  return (
    <Dialog.Root
      open
      onOpenChange={onDismiss}
      role={isForm ? 'dialog' : 'alertdialog'}
      size={isForm ? 'lg' : 'sm'}
      placement="center"
      // Focusing a field would select its text and raise a phone's keyboard over the form.
      initialFocusEl={isForm ? () => content.current : undefined}
    >
      <Portal>
        <Dialog.Backdrop bg="blackAlpha.700" />
        <Dialog.Positioner p={{ base: isForm ? '0' : '4', md: '8' }}>
          <Dialog.Content
            ref={content}
            textStyle="md"
            mdDown={isForm ? { minH: 'dvh', rounded: 'none' } : undefined}
          >
            <Dialog.Header ps="5" pe={isForm ? '14' : '5'}>
              <Dialog.Title fontFamily="heading" textStyle="xl" minW="0">
                {title}
              </Dialog.Title>
            </Dialog.Header>
            <Dialog.Body px="5">{children}</Dialog.Body>
            {isForm && (
              <IconButton
                aria-label="Fermer"
                variant="ghost"
                colorPalette="gray"
                pos="absolute"
                top="4"
                right="2"
                onClick={onDismiss}
              >
                <X />
              </IconButton>
            )}
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}
