import { formatPrice } from '../../shared/format/money';
import type { RegisterPanelFragment } from './register-panel.generated';
import type { TierCardFragment } from './tier-card.generated';

/** What the button will do, and at what price. */
export function describeJoining(
  event: RegisterPanelFragment,
  tier?: TierCardFragment,
  childName?: string,
): { label: string; isPossible: boolean } {
  // A tier that needs a code can have seats left in an event that is full for everyone else.
  const { availability, priceCents } = tier ?? event;
  if (availability === 'FULL' && event.availability === 'FULL')
    return { label: 'Événement complet', isPossible: false };
  if (event.tiers.length > 0 && !tier) return { label: 'Choisissez un tarif', isPossible: false };

  const terms = `${tier ? ` (${tier.name})` : ''} - ${formatPrice(priceCents)}`;
  switch (availability) {
    case 'SEAT':
      return { label: `${childName ? `Inscrire ${childName}` : 'S’inscrire'}${terms}`, isPossible: true };
    case 'CANDIDACY':
      return { label: `Poser ${childName ? 'sa' : 'ma'} candidature${terms}`, isPossible: true };
    case 'WAITING_LIST':
      return { label: `Rejoindre la liste d’attente${tier ? terms : ''}`, isPossible: true };
    case 'NOT_OPEN':
      return { label: `Pas encore ouvert${terms}`, isPossible: false };
    default:
      return { label: 'Tarif complet', isPossible: false };
  }
}
