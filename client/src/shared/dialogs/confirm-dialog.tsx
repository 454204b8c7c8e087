import { Button, Dialog, Flex, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useAction } from '../api/use-action';
import { FailureNotice, Notice } from '../feedback/notice';
import { Modal } from './modal';

export interface Confirmation {
  question: string;
  consequence: string;
  /** What makes this time costlier than usual. */
  warning?: string;
  confirmLabel: string;
  onConfirm: () => unknown;
}

interface Props extends Confirmation {
  onClose: () => void;
  onRefuse?: () => void;
  /** Holds the button back until what must be read first has loaded. */
  isWaiting?: boolean;
  children?: ReactNode;
}

export function ConfirmDialog({
  question,
  consequence,
  warning,
  confirmLabel,
  onConfirm,
  onClose,
  onRefuse = onClose,
  isWaiting = false,
  children,
}: Props): ReactNode {
  const confirm = useAction(async () => {
    await onConfirm();
    onClose();
  });
  return (
    <Modal kind="question" title={question} onDismiss={onRefuse}>
      <Stack gap="5">
        <Dialog.Description>{consequence}</Dialog.Description>
        {children}
        {warning && <Notice status="warning" title={warning} />}
        <FailureNotice failure={confirm.failure} />
        <Flex gap="3" justify="end" wrap="wrap">
          <Button variant="outline" colorPalette="gray" onClick={onRefuse}>
            Revenir
          </Button>
          <Button
            disabled={isWaiting || confirm.isRunning}
            loading={confirm.isRunning}
            loadingText={confirmLabel}
            onClick={confirm.run}
          >
            {confirmLabel}
          </Button>
        </Flex>
      </Stack>
    </Modal>
  );
}
