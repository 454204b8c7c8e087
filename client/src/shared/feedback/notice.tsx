import { Alert } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Failure } from '../api/failure';

interface Props {
  status: 'info' | 'success' | 'warning' | 'error';
  title: string;
  children?: ReactNode;
}

/** A message that stays on the page, and is announced when it appears. */
export function Notice({ status, title, children }: Props): ReactNode {
  return (
    <Alert.Root status={status} role={status === 'error' || status === 'warning' ? 'alert' : 'status'}>
      <Alert.Indicator aria-hidden />
      <Alert.Content gap="2" alignItems="start" minW="0">
        <Alert.Title>{title}</Alert.Title>
        {children}
      </Alert.Content>
    </Alert.Root>
  );
}

/** `title` says what failed, above the cause. */
export function FailureNotice({
  failure,
  title,
}: {
  failure: Failure | undefined;
  title?: string;
}): ReactNode {
  return (
    failure && (
      <Notice status="error" title={title ?? failure.message}>
        {title && failure.message}
      </Notice>
    )
  );
}
