import { Flex, Heading, IconButton, Stack, Text } from '@chakra-ui/react';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { toFailure } from '../../../shared/api/failure';
import { EditAndDelete } from '../../../shared/dialogs/edit-and-delete';
import { FailureNotice } from '../../../shared/feedback/notice';
import { toast } from '../../../shared/feedback/toasts';
import { quote } from '../../../shared/format/text';
import { Panel } from '../../../shared/layout/panel';
import { QUIET } from '../../../shared/layout/quiet-button';
import {
  useDeleteQuestionMutation,
  useMoveQuestionMutation,
  type BuiltQuestionFragment,
  type QuestionnaireFragment,
} from './builder.generated';
import { QuestionDialog } from './editor/question-dialog';
import { QuestionFacts } from './question-facts';

interface Props {
  event: QuestionnaireFragment;
  question: BuiltQuestionFragment;
  index: number;
}

export function QuestionCard({ event, question, index }: Props): ReactNode {
  const { id, label, answerCount } = question;
  const total = event.questions?.length ?? 0;
  const [remove] = useDeleteQuestionMutation({ onCompleted: () => toast('Question supprimée') });
  const [moveQuestion, { error, loading }] = useMoveQuestionMutation();

  function moveButton(verb: string, target: number): ReactNode {
    const isBlocked = target < 0 || target >= total;
    const move = (): void => {
      moveQuestion({ variables: { id, index: target } }).then(
        () => toast(`Question placée en position ${target + 1} sur ${total}`),
        () => undefined,
      );
    };
    return (
      <IconButton
        {...QUIET}
        aria-label={`${verb} ${label}`}
        title={verb}
        // A disabled button would drop the focus.
        aria-disabled={isBlocked}
        onClick={isBlocked || loading ? undefined : move}
      >
        {target < index ? <ArrowUp /> : <ArrowDown />}
      </IconButton>
    );
  }

  return (
    <Panel as="li" gap="2" pb={{ base: '2', lg: '5' }} overflowWrap="anywhere">
      <Flex gap="2" direction={{ base: 'column', lg: 'row' }}>
        <Stack flex="1" minW="0" gap="2">
          <Flex gap="2.5" align="baseline">
            <Text aria-hidden flexShrink="0" fontFamily="heading" fontWeight="semibold" color="accent.fg">
              {index + 1}.
            </Text>
            <Heading as="h3" size="md" fontFamily="body" textWrap="wrap">
              {label}
            </Heading>
          </Flex>
          <QuestionFacts event={event} question={question} />
        </Stack>
        <Flex justify="space-between" align="start" ms={{ base: '-3', lg: '4' }} mt={{ lg: '-2.5' }}>
          <Flex>
            {moveButton('Monter', index - 1)}
            {moveButton('Descendre', index + 1)}
          </Flex>
          <EditAndDelete
            isCompact
            name={label}
            editor={(close) => <QuestionDialog event={event} question={question} onClose={close} />}
            question="Supprimer cette question&nbsp;?"
            consequence={`${quote(label)} ne sera plus posée.${answerCount ? ' Les réponses déjà données sont conservées, et vous pourrez la rétablir.' : ''}`}
            onConfirm={() => remove({ variables: { id } })}
          />
        </Flex>
      </Flex>
      <FailureNotice failure={error && toFailure(error)} />
    </Panel>
  );
}
