import { Flex } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { Detail, Details } from '../../../shared/layout/details';

interface Props {
  label: string;
  /** Absent when the viewer may not change the value. */
  dialog?: (close: () => void) => ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

export function FieldRow({ label, dialog, action, children }: Props): ReactNode {
  return (
    <Flex gap="3" py="3" justify="space-between" css={{ '& dl': { minW: '0' } }}>
      <Details>
        <Detail label={label}>{children}</Detail>
      </Details>
      <Flex flexShrink="0">
        {action}
        {dialog && (
          <DialogButton aria-label={`Modifier\u00a0: ${label}`} variant="ghost" px="0" dialog={dialog}>
            <Pencil />
          </DialogButton>
        )}
      </Flex>
    </Flex>
  );
}
