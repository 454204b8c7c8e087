import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Notice } from '../../../../shared/feedback/notice';
import { count } from '../../../../shared/format/text';
import { Panel } from '../../../../shared/layout/panel';
import { Section } from '../../../../shared/layout/section';
import { StatusBadge, type StatusLook } from '../../../../shared/layout/status-badge';
import { formatDuration } from '../../format';
import { useTestRun, type TestStep } from './use-test-run';

const STATUSES: Record<TestStep['status'], StatusLook> = {
  waiting: { label: 'En attente', color: 'gray' },
  running: { label: 'En cours', color: 'blue' },
  success: { label: 'Succès', color: 'green' },
  error: { label: 'Erreur', color: 'red' },
};

export default function Tests(): ReactNode {
  const { steps, isRunning, run } = useTestRun();
  const failed = steps.filter(({ status }) => status === 'error').length;
  return (
    <Section
      title="Tests du système"
      actions={
        <Button loading={isRunning} loadingText="Tests en cours…" onClick={run}>
          <Play /> Lancer les tests
        </Button>
      }
    >
      {steps.every(({ status }) => status === 'success') && (
        <Notice status="success" title="Tous les tests sont passés avec succès&nbsp;!" />
      )}
      {!isRunning && failed > 0 && (
        <Notice status="error" title={count(failed, 'test a échoué', 'tests ont échoué')} />
      )}
      <Stack as="ol" aria-label="Tests" aria-live="polite" gap="2.5">
        {steps.map(({ title, status, message, durationMs }, index) => (
          <Panel as="li" key={title} gap="1">
            <Flex gap="3" align="baseline">
              <Text me="auto" fontWeight="semibold">
                {index + 1}. {title}
              </Text>
              {durationMs !== undefined && (
                <Text textStyle="sm" color="fg.muted">
                  {formatDuration(durationMs)}
                </Text>
              )}
              <StatusBadge {...STATUSES[status]} />
            </Flex>
            <Text textStyle="sm" color={status === 'error' ? 'fg.error' : 'fg.muted'}>
              {message}
            </Text>
          </Panel>
        ))}
      </Stack>
    </Section>
  );
}
