import type { PaymentMethod, PaymentProvider } from './api/schema.generated';

export const METHODS: Record<PaymentMethod, string> = {
  TRANSFER: 'Virement',
  CHEQUE: 'Chèque',
  CASH: 'Espèces',
  OTHER: 'Autre moyen',
  HELLOASSO: 'HelloAsso',
  STRIPE: 'Stripe',
};

/** What follows « le site » or « auprès ». */
export const OF_PROVIDER: Record<PaymentProvider, string> = { HELLOASSO: 'd’HelloAsso', STRIPE: 'de Stripe' };
