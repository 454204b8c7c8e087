import { Box, Button, Flex, Stack, Text } from '@chakra-ui/react';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../../shared/api/use-action';
import { FailureNotice } from '../../../shared/feedback/notice';
import { toast } from '../../../shared/feedback/toasts';
import { count } from '../../../shared/format/text';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import { useRestoreQuestionMutation, type BuiltQuestionFragment } from './builder.generated';

export function RetiredQuestions({ questions }: { questions: BuiltQuestionFragment[] }): ReactNode {
  if (questions.length === 0) return null;
  return (
    <Section title="Questions supprimées">
      <Stack as="ul" gap="2.5">
        {questions.map((question) => (
          <Retired key={question.id} {...question} />
        ))}
      </Stack>
    </Section>
  );
}

function Retired({ id, label, answerCount }: BuiltQuestionFragment): ReactNode {
  const [restoreQuestion] = useRestoreQuestionMutation({ onCompleted: () => toast('Question rétablie') });
  const restore = useAction(() => restoreQuestion({ variables: { id } }));
  return (
    <Panel as="li" bg="transparent" borderStyle="dashed" borderColor="gray.border">
      <Flex gap="3" align="center" wrap="wrap">
        <Box flex="1 1 12rem" minW="0">
          <Text fontWeight="semibold">{label}</Text>
          <Text textStyle="sm" color="fg.muted">
            {count(answerCount ?? 0, 'réponse conservée', 'réponses conservées')}
          </Text>
        </Box>
        <Button
          aria-label={`Rétablir ${label}`}
          variant="outline"
          loading={restore.isRunning}
          onClick={restore.run}
        >
          <Undo2 />
          Rétablir
        </Button>
      </Flex>
      <FailureNotice failure={restore.failure} />
    </Panel>
  );
}
