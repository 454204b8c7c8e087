import { Field, Input, Textarea } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useController, type Control } from 'react-hook-form';
import type { AnswerValues } from './answer-values';
import { FieldGroup } from './field-group';
import { QuestionHint } from './question-hint';
import type { AskedQuestionFragment } from './question.generated';
import { TickedAnswer } from './ticked-answer';

interface Props {
  control: Control<AnswerValues>;
  question: AskedQuestionFragment;
  retentionDays: number;
  saved?: string;
  /** Something to know about the earlier answer. */
  note?: string;
}

export function AnswerField({ control, saved, ...hint }: Props): ReactNode {
  const { question } = hint;
  const { id, kind, label, isRequired } = question;
  // The default serves a question that is added while the form is open.
  const { field, fieldState } = useController({ control, name: id, defaultValue: '' });
  const error = fieldState.error?.message;

  if (kind !== 'SHORT_TEXT' && kind !== 'LONG_TEXT' && kind !== 'DATE') {
    return (
      <FieldGroup label={label} hint={<QuestionHint {...hint} />} required={isRequired} error={error}>
        <TickedAnswer question={question} field={field} saved={saved} />
      </FieldGroup>
    );
  }
  return (
    <Field.Root required={isRequired} invalid={error !== undefined}>
      <Field.Label display="block" overflowWrap="anywhere">
        {label}
        <Field.RequiredIndicator ms="1" />
      </Field.Label>
      <Field.HelperText _empty={{ display: 'none' }}>
        <QuestionHint {...hint} />
      </Field.HelperText>
      {kind === 'LONG_TEXT' && (
        <Textarea {...field} minH="24" maxH="60dvh" css={{ fieldSizing: 'content' }} />
      )}
      {kind === 'SHORT_TEXT' && <Input {...field} autoComplete="off" />}
      {kind === 'DATE' && <Input {...field} type="date" maxW="56" />}
      <Field.ErrorText>{error}</Field.ErrorText>
    </Field.Root>
  );
}
