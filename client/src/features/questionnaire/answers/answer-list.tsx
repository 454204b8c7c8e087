import { Box, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { quote } from '../../../shared/format/text';
import { YES } from '../fields/answer-values';
import { SensitiveMark } from '../fields/sensitive-mark';
import type { AnswerLine } from './arrange-answers';

export function AnswerList({ lines }: { lines: AnswerLine[] }): ReactNode {
  return (
    <Stack as="dl" gap="4" overflowWrap="anywhere" _empty={{ display: 'none' }}>
      {lines.map((line) => (
        <Line key={line.question.id} {...line} />
      ))}
    </Stack>
  );
}

function Line({ question, answer }: AnswerLine): ReactNode {
  return (
    <div>
      <Box as="dt" textStyle="sm" color="fg.muted">
        {question.label} {question.isSensitive && <SensitiveMark />}
      </Box>
      <dd>
        {answer ? (
          <Text fontWeight="medium" whiteSpace="pre-line">
            {question.kind === 'LONG_TEXT' ? answer.values[0] : answer.text}
          </Text>
        ) : (
          <Text fontStyle="italic" color={question.isRequired ? 'fg.error' : 'fg.muted'}>
            Sans réponse{question.isRequired && ' (obligatoire)'}
          </Text>
        )}
        {answer?.askedAs && (
          <Text textStyle="sm" color="fg.muted">
            En réponse à l’ancienne formulation&nbsp;: {quote(answer.askedAs)}
            {question.kind === 'CONSENT' && answer.text === YES && <b> Cet accord est à redonner.</b>}
          </Text>
        )}
      </dd>
    </div>
  );
}
