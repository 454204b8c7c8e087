import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { RotateCw, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action';
import { ConfirmButton } from '../../shared/dialogs/confirm-button';
import { FailureNotice } from '../../shared/feedback/notice';
import { toast } from '../../shared/feedback/toasts';
import { formatRelative } from '../../shared/format/dates';
import { count } from '../../shared/format/text';
import { QUIET } from '../../shared/layout/quiet-button';
import {
  FailedJobsDocument,
  MonitoringDocument,
  useDiscardJobMutation,
  useRetryJobMutation,
  type FailedJobFragment,
} from './system.generated';

export function FailedJob({ job }: { job: FailedJobFragment }): ReactNode {
  const variables = { id: job.id };
  const refetchQueries = [FailedJobsDocument, MonitoringDocument];
  const [retryJob] = useRetryJobMutation({ refetchQueries, onCompleted: () => toast('Tâche relancée') });
  const [discardJob] = useDiscardJobMutation({
    refetchQueries,
    onCompleted: () => toast('Tâche abandonnée'),
  });
  const retry = useAction(() => retryJob({ variables }));
  return (
    <Stack gap="2" pt="3" borderTopWidth="1px">
      <div>
        <Text fontWeight="semibold">{job.label}</Text>
        <Text textStyle="sm" color="fg.muted">
          Créée {formatRelative(job.createdAt)}&nbsp;· {count(job.attempts, 'essai')}&nbsp;·{' '}
          {job.nextAttemptAt
            ? `prochain essai ${formatRelative(job.nextAttemptAt)}`
            : 'plus aucun essai prévu'}
        </Text>
      </div>
      <Text p="2" bg="bg.muted" rounded="l2" fontFamily="mono" textStyle="xs">
        {job.error}
      </Text>
      <FailureNotice failure={retry.failure} />
      <Flex gap="2" wrap="wrap">
        <Button variant="outline" disabled={retry.isRunning} onClick={retry.run}>
          <RotateCw />
          Relancer
        </Button>
        {!job.nextAttemptAt && (
          <ConfirmButton
            {...QUIET}
            question="Abandonner cette tâche&nbsp;?"
            consequence="Elle ne sera jamais exécutée, et vous ne pourrez plus la relancer."
            confirmLabel="Abandonner"
            onConfirm={() => discardJob({ variables })}
          >
            <Trash2 />
            Abandonner
          </ConfirmButton>
        )}
      </Flex>
    </Stack>
  );
}
