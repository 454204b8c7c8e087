import { Box, Button, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { ControllerRenderProps } from 'react-hook-form';
import { QUIET } from '../../../shared/layout/quiet-button';
import type { AnswerValues } from './answer-values';
import { ChoiceBoxes } from './choice-boxes';
import { optionsOf } from './options-of';
import type { AskedQuestionFragment } from './question.generated';

interface Props {
  question: AskedQuestionFragment;
  field: ControllerRenderProps<AnswerValues>;
  saved?: string;
}

/** The boxes of a choice, a scale or a consent. */
export function TickedAnswer({ question, field, saved }: Props): ReactNode {
  const { kind, label, isRequired, scaleMax, lowLabel, highLabel } = question;
  // An optional consent needs « Non » as well: saying nothing is not refusing.
  const type = kind === 'MULTIPLE_CHOICE' || (kind === 'CONSENT' && isRequired) ? 'checkbox' : 'radio';
  const isScale = kind === 'SCALE';
  return (
    <Box maxW={isScale ? 'sm' : undefined}>
      <ChoiceBoxes type={type} options={optionsOf(question, saved)} field={field} isScale={isScale} />
      {isScale && (
        <Flex gap="4" color="fg.muted" overflowWrap="anywhere">
          {lowLabel && <span>1&nbsp;: {lowLabel}</span>}
          {highLabel && (
            <Box as="span" ms="auto" textAlign="end">
              {scaleMax}&nbsp;: {highLabel}
            </Box>
          )}
        </Flex>
      )}
      {type === 'radio' && !isRequired && field.value !== '' && (
        <Button
          {...QUIET}
          ms="-3"
          fontWeight="normal"
          textDecoration="underline"
          aria-label={`Effacer la réponse\u00a0: ${label}`}
          onClick={({ currentTarget }) => {
            currentTarget.parentElement?.querySelector('input')?.focus();
            field.onChange('');
          }}
        >
          Effacer la réponse
        </Button>
      )}
    </Box>
  );
}
