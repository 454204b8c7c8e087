import { Box, Button, Flex } from '@chakra-ui/react';
import { X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { QUIET } from '../../../shared/layout/quiet-button';
import { RichText } from './rich-text';

interface Props extends ComponentProps<typeof RichText> {
  removeLabel: string;
  onRemove: () => void;
  /** Another button. */
  children?: ReactNode;
}

/** One text of a list. Its buttons share the label's line, which leaves a phone's width to the text. */
export function RemovableText({ removeLabel, onRemove, children, ...text }: Props): ReactNode {
  const button = { ...QUIET, px: '0', 'aria-label': removeLabel, title: removeLabel, children: <X /> };
  return (
    <Box pos="relative" css={{ '& label': { minH: '10', pe: children ? '24' : '12' } }}>
      <RichText rows={2} {...text} />
      <Flex pos="absolute" top="0" right="0">
        {children}
        {text.value ? (
          <ConfirmButton
            {...button}
            question={`${removeLabel}\u00a0?`}
            consequence="Son texte restera dans l’historique."
            confirmLabel="Retirer"
            onConfirm={onRemove}
          />
        ) : (
          <Button {...button} onClick={onRemove} />
        )}
      </Flex>
    </Box>
  );
}
