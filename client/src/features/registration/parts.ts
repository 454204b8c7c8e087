import type { MissingKind } from '../../shared/api/schema.generated';

/** The id of the part of a registration's page in which each lack is made up for. */
export const PARTS = {
  ANSWERS: 'questionnaire',
  GUARDIAN_CONSENT: 'autorisation',
  MONEY: 'paiement',
} satisfies Partial<Record<MissingKind, string>>;

export const TICKET_PART = 'billet';
