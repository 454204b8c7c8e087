import { Button, chakra, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { FailureNotice } from '../feedback/notice';
import { ConflictNotice } from './conflict-notice';
import { reportPartialDate } from './report-partial-date';
import type { FormStatus } from './use-api-form';
import type { Conflict } from './use-versioned-form';

export interface FormProps {
  form: FormStatus & { conflict?: Conflict };
  submitLabel: string;
  /** Shown on the button while the request is under way. */
  busyLabel?: string;
  /** Says what failed, above the cause. */
  failureTitle?: string;
  secondaryAction?: ReactNode;
  /** Keeps the button in view, once there is something to save. */
  isLong?: boolean;
  /** Holds the button back, until the form has what it needs. */
  isWaiting?: boolean;
  children: ReactNode;
}

const PINNED = { pos: 'sticky', bottom: { base: '{sizes.bottomBar}', md: '0' }, py: '2', my: '-2', bg: 'bg' };
// Keeps the field that has the focus, and its error, from hiding behind it.
const CLEAR_OF_BUTTON = { '& :is(input, select, textarea)': { scrollMarginBottom: '36' } };

// A pinned button can be pressed far above the place where the answer is written.
const reveal = (notice: HTMLElement | null): void => notice?.scrollIntoView({ block: 'center' });

export function Form({
  form,
  submitLabel,
  busyLabel = submitLabel,
  failureTitle,
  secondaryAction,
  isLong = false,
  isWaiting = false,
  children,
}: FormProps): ReactNode {
  const isPinned = isLong && form.isDirty;
  return (
    <chakra.form
      noValidate
      display="flex"
      flexDirection="column"
      gap="5"
      css={isLong ? CLEAR_OF_BUTTON : undefined}
      onSubmit={(event) => {
        event.preventDefault();
        if (!reportPartialDate(event.currentTarget)) form.submit();
      }}
    >
      {children}
      {(form.conflict ?? form.failure) && (
        <div ref={isLong ? reveal : undefined}>
          {form.conflict ? (
            <ConflictNotice {...form.conflict} />
          ) : (
            <FailureNotice failure={form.failure} title={failureTitle} />
          )}
        </div>
      )}
      <Flex gap="3" justify="end" wrap="wrap" {...(isPinned && PINNED)}>
        {secondaryAction}
        <Button
          type="submit"
          flexGrow={{ base: 1, md: secondaryAction ? 0 : 1 }}
          disabled={isWaiting || form.isSubmitting || form.conflict !== undefined}
          loading={form.isSubmitting}
          loadingText={busyLabel}
        >
          {submitLabel}
        </Button>
      </Flex>
    </chakra.form>
  );
}
