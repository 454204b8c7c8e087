import type { ImportField } from '../../shared/api/schema.generated';

export const FIELD_LABELS: Record<ImportField, string> = {
  FIRST_NAME: 'Prénom',
  LAST_NAME: 'Nom',
  FULL_NAME: 'Prénom et nom',
  EMAIL: 'Adresse e-mail',
  PAYER_EMAIL: 'Adresse e-mail du payeur',
  PHONE: 'Téléphone',
  BIRTH_DATE: 'Date de naissance',
  TIER: 'Tarif',
  PRICE: 'Prix',
  DISCOUNT: 'Réduction',
  PAID: 'Payé (montant, ou oui/non)',
  STATUS: 'Statut',
  VALID: 'Billet valide (oui/non)',
  REFUNDED: 'Remboursé (oui/non)',
  EXTERNAL_ID: 'Numéro de billet',
};
