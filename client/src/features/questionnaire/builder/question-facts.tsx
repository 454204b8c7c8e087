import { Flex, Stack, Text } from '@chakra-ui/react';
import { ClipboardList, CornerDownRight, Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { count, quote } from '../../../shared/format/text';
import { Fact } from '../../../shared/layout/fact';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { SensitiveMark } from '../fields/sensitive-mark';
import type { BuiltQuestionFragment, QuestionnaireFragment } from './builder.generated';
import { describeAudience, KINDS, quoteAny, TOPICS } from './wording';

export function QuestionFacts({
  event,
  question,
}: {
  event: QuestionnaireFragment;
  question: BuiltQuestionFragment;
}): ReactNode {
  const { kind, choices, scaleMax, tierIds, topic, answerCount } = question;
  const source = event.questions?.find(({ id }) => id === question.conditionQuestionId);
  return (
    <Stack gap="1.5" textStyle="sm">
      <Flex gap="1.5" wrap="wrap">
        <StatusBadge label={kind === 'SCALE' ? `Échelle de 1 à ${scaleMax}` : KINDS[kind]} color="gray" />
        {question.isRequired && <StatusBadge label="Obligatoire" color="yellow" />}
        {question.isSensitive && <SensitiveMark />}
        {!!answerCount && <StatusBadge label={count(answerCount, 'réponse')} color="green" />}
      </Flex>
      {choices.length > 0 && (
        <Text color="fg.muted" lineClamp="2">
          {choices.join(' · ')}
        </Text>
      )}
      {tierIds.length > 0 && <Fact icon={Ticket}>{describeAudience(tierIds, event.tiers)}</Fact>}
      {source && (
        <Fact icon={CornerDownRight}>
          Si l’on a répondu {quoteAny(question.conditionValues)} à {quote(source.label)}
        </Fact>
      )}
      {topic && <Fact icon={ClipboardList}>{TOPICS[topic]}</Fact>}
    </Stack>
  );
}
