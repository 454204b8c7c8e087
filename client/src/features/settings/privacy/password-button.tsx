import type { ButtonProps } from '@chakra-ui/react';
import type { ComponentProps, ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { PasswordDialog } from '../../../shared/dialogs/password-dialog';

type Props = Omit<ComponentProps<typeof PasswordDialog>, 'onClose'> & Pick<ButtonProps, 'variant'>;

/** A button that asks for the password before it acts. It bears its dialog's title. */
export function PasswordButton({ variant = 'outline', onSubmit, ...wording }: Props): ReactNode {
  return (
    <DialogButton
      variant={variant}
      alignSelf={{ sm: 'start' }}
      dialog={(close) => (
        <PasswordDialog
          {...wording}
          onSubmit={(variables) => onSubmit(variables).then(close)}
          onClose={close}
        />
      )}
    >
      {wording.title}
    </DialogButton>
  );
}
