import type { MyRegistrationFragment } from './register-panel.generated';

/** What cancelling means at this point, for the viewer or for their child. */
export function describeLeaving(
  { status, pendingReason, user }: MyRegistrationFragment,
  isOwn: boolean,
): { label: string; consequence: string } {
  if (status === 'WAITING_LIST') {
    const loss = isOwn ? 'Vous perdrez votre rang' : `${user.firstName} perdra son rang`;
    return { label: 'Quitter la liste d’attente', consequence: `${loss} dans la liste.` };
  }
  if (pendingReason === 'OFFER') {
    return { label: 'Refuser la place', consequence: 'Elle sera proposée à la personne suivante.' };
  }
  if (pendingReason === 'SELECTION') {
    return {
      label: `Retirer ${isOwn ? 'ma' : 'sa'} candidature`,
      consequence: 'Elle ne sera plus prise en compte.',
    };
  }
  const label = `Annuler ${isOwn ? 'mon' : 'son'} inscription`;
  if (pendingReason === 'PAYMENT') return { label, consequence: 'La place réservée sera libérée.' };
  return {
    label,
    consequence: isOwn
      ? 'Votre place sera libérée et vous n’aurez plus accès à votre fiche.'
      : `${user.firstName} perdra sa place et l’accès à sa fiche.`,
  };
}
