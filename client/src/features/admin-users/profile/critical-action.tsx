import { Box, Flex, Text } from '@chakra-ui/react';
import type { ComponentProps, ReactNode } from 'react';
import { ReasonDialog } from '../../../shared/admin/reason-dialog';
import { DialogButton } from '../../../shared/dialogs/dialog-button';

interface Props extends Omit<ComponentProps<typeof ReasonDialog>, 'isCritical' | 'onClose'> {
  /** When to use it. */
  purpose: string;
}

export function CriticalAction({ purpose, ...dialog }: Props): ReactNode {
  return (
    <Flex columnGap="6" rowGap="2" direction={{ base: 'column', sm: 'row' }} align={{ sm: 'center' }}>
      <Box flex="1">
        <Text fontWeight="semibold">{dialog.title}</Text>
        <Text textStyle="sm" color="fg.muted">
          {purpose}
        </Text>
      </Box>
      <DialogButton
        variant="outline"
        colorPalette="red"
        minW="36"
        aria-label={dialog.title}
        dialog={(close) => <ReasonDialog {...dialog} isCritical onClose={close} />}
      >
        {dialog.submitLabel}
      </DialogButton>
    </Flex>
  );
}
