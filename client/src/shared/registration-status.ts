import type { PendingReason, RegistrationStatus } from './api/schema.generated';
import type { StatusLook } from './layout/status-badge';

interface Standing {
  status: RegistrationStatus;
  pendingReason: PendingReason | null;
  waitingPosition: number | null;
}

const PENDING_LABELS: Record<PendingReason, string> = {
  OFFER: 'Place proposée',
  PAYMENT: 'En attente de paiement',
  SELECTION: 'Candidature en attente',
};

export function describeRegistration({ status, pendingReason, waitingPosition }: Standing): StatusLook {
  switch (status) {
    case 'CONFIRMED':
      return { label: 'Place confirmée', color: 'green' };
    case 'PENDING':
      return { label: PENDING_LABELS[pendingReason ?? 'SELECTION'], color: 'yellow' };
    case 'WAITING_LIST':
      return { label: `Liste d’attente, nº\u00a0${waitingPosition ?? '—'}`, color: 'blue' };
    case 'CANCELLED':
      return { label: 'Annulé', color: 'red' };
  }
}
