import type {
  ImportColumnInput,
  ImportField,
  ImportSettings,
  ImportTierInput,
} from '../../shared/api/schema.generated';
import { quote } from '../../shared/format/text';
import type { ImportQuestionsFragment, PreviewFragment } from './import.generated';

/** What each part of the preview is given. The settings run ahead of the preview while a new one loads. */
export interface Correctable {
  preview: PreviewFragment;
  settings: ImportSettings;
  onChange: (settings: ImportSettings) => void;
}

export function columnsRead(
  { columns }: ImportSettings,
  guessed: { index: number; field: ImportField | null }[],
): ImportColumnInput[] {
  return columns ?? guessed.flatMap(({ index, field }) => (field ? [{ index, field }] : []));
}

/** A field is read from one column, so the column that had it lets go. */
export function assignField(
  columns: ImportColumnInput[],
  index: number,
  field: ImportField | null,
): ImportColumnInput[] {
  const others = columns.filter((column) => column.index !== index && column.field !== field);
  return field ? [...others, { index, field }] : others;
}

/** One choice for each tier name of the file: the organiser's, else the guess. */
export function tierChoices({ tiers }: ImportSettings, guessed: ImportTierInput[]): ImportTierInput[] {
  return guessed.map(
    ({ name, tierId, isCreated }) => tiers?.find((tier) => tier.name === name) ?? { name, tierId, isCreated },
  );
}

/** The questions that a column can answer, as options of its list. */
export function fillableQuestions(event: ImportQuestionsFragment | null): { value: string; label: string }[] {
  return (event?.questions ?? [])
    .filter(
      ({ kind, isSensitive }) => kind.endsWith('_TEXT') && (!isSensitive || event?.viewerCan.readHealth),
    )
    .map(({ id, label }) => ({ value: id, label: `Réponse à ${quote(label)}` }));
}

/** Likewise, a question is answered by one column. */
export function assignQuestion(
  { answers }: ImportSettings,
  index: number,
  questionId: string | null,
): ImportSettings['answers'] {
  const others = (answers ?? []).filter(
    (answer) => answer.index !== index && answer.questionId !== questionId,
  );
  return questionId ? [...others, { index, questionId }] : others;
}
