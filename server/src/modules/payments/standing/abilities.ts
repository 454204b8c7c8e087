import { Field, ObjectType } from 'type-graphql';
import { hasTeamRights } from '../../../kernel/access.js';
import type { Context } from '../../../kernel/context.js';
import { LIMITS } from '../../../kernel/limits.js';
import { formatAmount } from '../../../kernel/money.js';
import { isOver } from '../../events/index.js';
import { awaitsPayment, isOwn, isSeated } from '../../registrations/index.js';
import type { Standing } from './standing.js';

// Each of these says why not, or gives null.

const HOLD_OVER = 'Le délai pour payer cette place est écoulé.';

export function isTreasurer({ viewer }: Context, eventId: string): boolean {
  return hasTeamRights(viewer, eventId, 'ORGANIZER', 'MONEY');
}

function isHoldOver({ registration }: Standing, now: Date): boolean {
  return awaitsPayment(registration) && (registration.holdUntil ?? now) <= now;
}

export function checkoutRefusal(standing: Standing, now: Date): string | null {
  if (!standing.account) return 'Cet événement ne propose pas de paiement en ligne.';
  if (standing.dueCents <= 0) return 'Il n’y a rien à payer.';
  if (standing.isProcessing) return 'Un paiement attend déjà la réponse de la banque.';
  if (isHoldOver(standing, now)) return HOLD_OVER;
  return standing.dueCents < LIMITS.leastCheckoutCents
    ? `Le paiement en ligne commence à ${formatAmount(LIMITS.leastCheckoutCents)} : voyez avec l’équipe.`
    : null;
}

export function offlineRefusal(standing: Standing, now: Date): string | null {
  if (!awaitsPayment(standing.registration)) return 'Aucune place n’attend de paiement.';
  if (standing.terms.offlineMethods.length === 0) return 'Cet événement se paie en ligne.';
  return isHoldOver(standing, now) ? HOLD_OVER : null;
}

function changeRefusal(ctx: Context, { registration, event }: Standing): string | null {
  if (event.status === 'CANCELLED') return 'Cet événement est annulé.';
  if (!isSeated(registration)) return 'Cela se choisit une fois la place obtenue.';
  return isOver(event, ctx.now) && !isTreasurer(ctx, event.id)
    ? 'Cet événement est terminé : écrivez à l’équipe.'
    : null;
}

export function membershipRefusal(ctx: Context, standing: Standing): string | null {
  if (standing.membershipCents === 0) return 'Aucune adhésion n’est demandée pour cette inscription.';
  if (standing.isMembershipChecked && !isTreasurer(ctx, standing.event.id))
    return 'L’équipe a déjà vérifié votre adhésion : écrivez-lui pour la corriger.';
  return changeRefusal(ctx, standing);
}

export function donationRefusal(ctx: Context, standing: Standing): string | null {
  return standing.terms.acceptsDonations || standing.donationCents > 0
    ? changeRefusal(ctx, standing)
    : 'Cet événement ne reçoit pas de dons.';
}

@ObjectType()
export class PaymentAbilities {
  @Field(() => Boolean) startCheckout!: boolean;
  @Field(() => Boolean) payOffline!: boolean;
  @Field(() => Boolean) checkPayments!: boolean;
  @Field(() => Boolean) setMembership!: boolean;
  @Field(() => Boolean) setDonation!: boolean;
}

export function paymentAbilitiesOf(ctx: Context, standing: Standing): PaymentAbilities {
  const isMine = isOwn(ctx, standing.registration);
  return {
    startCheckout: isMine && !checkoutRefusal(standing, ctx.now),
    payOffline: isMine && !offlineRefusal(standing, ctx.now),
    checkPayments: standing.checkouts.some(({ checkAt, status }) => checkAt !== null || status === 'PAID'),
    setMembership: !membershipRefusal(ctx, standing),
    setDonation: !donationRefusal(ctx, standing),
  };
}
