import { Button, Stack, Text } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useAction } from '../../../../shared/api/use-action';
import { Notice } from '../../../../shared/feedback/notice';

interface Props {
  icon: LucideIcon;
  label: string;
  hint: string;
  failureTitle: string;
  perform: () => Promise<unknown>;
  /** What its last run found. */
  children?: ReactNode;
}

export function QuickAction({ icon: Icon, label, hint, failureTitle, perform, children }: Props): ReactNode {
  const hintId = useId();
  const { run, isRunning, failure } = useAction(perform);
  return (
    <Stack gap="1.5">
      <Button
        variant="outline"
        aria-describedby={hintId}
        loading={isRunning}
        loadingText={label}
        onClick={run}
      >
        <Icon /> {label}
      </Button>
      <Text id={hintId} textStyle="xs" color="fg.muted">
        {hint}
      </Text>
      {failure ? (
        <Notice status="error" title={failureTitle}>
          {failure.message}
        </Notice>
      ) : (
        children
      )}
    </Stack>
  );
}
