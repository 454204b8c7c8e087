import { formatZonedMoment } from '../../shared/format/zoned-moment';
import type { ParticipantStandingFragment } from './participant-row.generated';
import type { ParticipantsEventFragment } from './participants.generated';

function describeWait(
  { pendingReason, holdUntil }: ParticipantStandingFragment,
  { registrationMode, timeZone }: ParticipantsEventFragment,
): string | null {
  if (pendingReason === 'SELECTION') {
    return registrationMode === 'LOTTERY' ? 'Attend le tirage au sort' : 'Attend la sélection';
  }
  if (!pendingReason || !holdUntil) return null;
  const awaited = pendingReason === 'OFFER' ? 'Réponse attendue' : 'Paiement attendu';
  return `${awaited} avant le ${formatZonedMoment(holdUntil, timeZone)}`;
}

/** What the status alone does not say: `PJ · Nº 3 au tirage · Réponse attendue avant le…` */
export function describeStanding(
  registration: ParticipantStandingFragment,
  event: ParticipantsEventFragment,
): string {
  const { tier, lotteryRank } = registration;
  const drawn = lotteryRank && `Nº\u00a0${lotteryRank} au tirage`;
  return [tier?.name, drawn, describeWait(registration, event)].filter(Boolean).join(' · ');
}
