import type {
  ImportColumnInput,
  ImportField,
  ImportSettings,
  ImportTierInput,
} from '../../shared/api/schema.generated';
import type { PreviewFragment } from './import.generated';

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
