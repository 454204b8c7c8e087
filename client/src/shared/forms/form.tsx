import { Button, chakra, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { FailureNotice } from '../feedback/notice';
import { ConflictNotice } from './conflict-notice';
import type { FormStatus } from './use-api-form';
import type { Conflict } from './use-versioned-form';

export interface FormProps {
  form: FormStatus & { conflict?: Conflict };
  submitLabel: string;
  /** Shown on the button while the request is under way. */
  busyLabel?: string;
  secondaryAction?: ReactNode;
  children: ReactNode;
}

export function Form({
  form,
  submitLabel,
  busyLabel = submitLabel,
  secondaryAction,
  children,
}: FormProps): ReactNode {
  return (
    <chakra.form
      noValidate
      display="flex"
      flexDirection="column"
      gap="5"
      onSubmit={(event) => {
        event.preventDefault();
        form.submit();
      }}
    >
      {children}
      {form.conflict ? <ConflictNotice {...form.conflict} /> : <FailureNotice failure={form.failure} />}
      <Flex gap="3" justify="end" wrap="wrap">
        {secondaryAction}
        <Button
          type="submit"
          flexGrow={{ base: 1, md: secondaryAction ? 0 : 1 }}
          disabled={form.isSubmitting || form.conflict !== undefined}
          loading={form.isSubmitting}
          loadingText={busyLabel}
        >
          {submitLabel}
        </Button>
      </Flex>
    </chakra.form>
  );
}
