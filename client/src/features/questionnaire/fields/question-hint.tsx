import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { count } from '../../../shared/format/text';
import type { AskedQuestionFragment } from './question.generated';
import { SensitiveMark } from './sensitive-mark';

interface Props {
  question: AskedQuestionFragment;
  retentionDays: number;
  note?: string;
}

const Line = chakra('span', { base: { display: 'block', whiteSpace: 'pre-line', _notFirst: { mt: '1' } } });

export function QuestionHint({ question, retentionDays, note }: Props): ReactNode {
  return (
    <>
      {question.help && <Line>{question.help}</Line>}
      {question.kind === 'MULTIPLE_CHOICE' && <Line>Plusieurs choix possibles.</Line>}
      {note && (
        <Line color="fg" fontWeight="medium">
          {note}
        </Line>
      )}
      {question.isSensitive && (
        <Line textStyle="xs">
          <SensitiveMark /> Réservée aux organisateurs chargés de la santé, effacée{' '}
          {count(retentionDays, 'jour')} après l’événement.
        </Line>
      )}
    </>
  );
}
