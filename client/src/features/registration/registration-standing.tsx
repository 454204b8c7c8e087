import type { ReactNode } from 'react';
import type { PendingReason } from '../../shared/api/schema.generated';
import { formatPrice } from '../../shared/format/money';
import { AcceptOffer } from './accept-offer';
import { describeHold } from './describe-hold';
import { Headline } from './headline';
import type { MyRegistrationFragment } from './register-panel.generated';

const PENDING_TITLES: Record<PendingReason, string> = {
  OFFER: 'Une place s’est libérée',
  PAYMENT: 'En attente de paiement',
  SELECTION: 'En attente de sélection',
};

interface Props {
  registration: MyRegistrationFragment;
  timeZone: string;
}

export function RegistrationStanding({ registration, timeZone }: Props): ReactNode {
  const { status, pendingReason, holdUntil, waitingPosition, viewerCan, priceCents } = registration;
  const price = priceCents === null ? '' : ` Prix\u00a0: ${formatPrice(priceCents)}.`;
  switch (status) {
    case 'CONFIRMED':
      return <Headline title="Inscrit">Votre inscription est confirmée.{price}</Headline>;
    case 'CANCELLED':
      return <Headline title="Inscription annulée" />;
    case 'WAITING_LIST':
      return (
        <Headline title="Liste d’attente">
          Vous êtes en <strong>position&nbsp;{waitingPosition}</strong>. Un e-mail vous préviendra si une
          place vous est proposée.
        </Headline>
      );
    case 'PENDING':
      return (
        <>
          <Headline title={PENDING_TITLES[pendingReason ?? 'SELECTION']}>
            {holdUntil && describeHold(holdUntil, timeZone)}
            {price}
          </Headline>
          {viewerCan.acceptOffer && <AcceptOffer registrationId={registration.id} />}
        </>
      );
  }
}
