import type { EventStatus } from '../../../shared/api/schema.generated';
import type { Confirmation } from '../../../shared/dialogs/confirm-dialog';
import type { EventLifeFragment } from './event-life.generated';

type StatusChange = Omit<Confirmation, 'onConfirm'> & { status: EventStatus };

const CONFIRM: StatusChange = {
  status: 'CONFIRMED',
  confirmLabel: 'Confirmer l’événement',
  question: 'Confirmer l’événement\u00a0?',
  consequence: 'Sa page indiquera qu’il aura bien lieu.',
};

const COMPLETE: StatusChange = {
  status: 'COMPLETED',
  confirmLabel: 'Marquer comme terminé',
  question: 'Marquer l’événement comme terminé\u00a0?',
  consequence: 'Sa page indiquera qu’il a eu lieu.',
};

const REPLAN: StatusChange = {
  status: 'PLANNED',
  confirmLabel: 'Repasser en planifié',
  question: 'Repasser l’événement en planifié\u00a0?',
  consequence: 'Il sera présenté comme prévu, mais pas encore confirmé.',
};

const REINSTATE: StatusChange = {
  status: 'PLANNED',
  confirmLabel: 'Rétablir l’événement',
  question: 'Rétablir l’événement\u00a0?',
  consequence: 'Il redeviendra planifié, et chaque personne inscrite en sera prévenue par e-mail.',
};

/** The changes worth offering. The server has the last word on each. */
export function statusChangesOf({ status, daysRemaining, viewerCan }: EventLifeFragment): StatusChange[] {
  if (status === 'CANCELLED') return viewerCan.own ? [REINSTATE] : [];
  const completion = daysRemaining !== null && daysRemaining <= 0 ? [COMPLETE] : [];
  if (status === 'PLANNED') return [CONFIRM, ...completion];
  return status === 'CONFIRMED' ? [...completion, REPLAN] : [REPLAN];
}
