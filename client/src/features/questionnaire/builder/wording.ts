import type { QuestionKind, QuestionTopic } from '../../../shared/api/schema.generated';
import { eitherOf, quote } from '../../../shared/format/text';
import type { QuestionnaireFragment } from './builder.generated';

export const KINDS: Record<QuestionKind, string> = {
  SHORT_TEXT: 'Texte court',
  LONG_TEXT: 'Texte long',
  SINGLE_CHOICE: 'Choix unique',
  MULTIPLE_CHOICE: 'Choix multiple',
  SCALE: 'Échelle',
  DATE: 'Date',
  CONSENT: 'Consentement',
};

export const TOPICS: Record<QuestionTopic, string> = {
  DIET: 'Alimente la liste cuisine',
  FIRST_AID: 'Alimente la liste secours',
  PHOTO: 'Alimente la liste photos',
};

export function quoteAny(values: string[]): string {
  return eitherOf(values.map(quote));
}

/** A deleted tier stays in `tierIds`, and nobody has it. */
export function describeAudience(tierIds: string[], tiers: QuestionnaireFragment['tiers']): string {
  if (tierIds.length === 0) return 'Pour tous les tarifs';
  const names = tiers.filter(({ id }) => tierIds.includes(id)).map(({ name }) => name);
  return names.length > 0
    ? `Pour le tarif ${quoteAny(names)}`
    : 'Réservée à un tarif supprimé\u00a0: elle n’est plus posée à personne';
}
