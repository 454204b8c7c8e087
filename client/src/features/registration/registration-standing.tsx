import type { ReactNode } from 'react';
import type { PendingReason } from '../../shared/api/schema.generated';
import { formatPrice } from '../../shared/format/money';
import { quote } from '../../shared/format/text';
import { AcceptOffer } from './accept-offer';
import { describeHold } from './describe-hold';
import { Headline } from './headline';
import type { MyRegistrationFragment, RegisterPanelFragment } from './register-panel.generated';

const PENDING_TITLES: Record<PendingReason, string> = {
  OFFER: 'Une place s’est libérée',
  PAYMENT: 'En attente de paiement',
  SELECTION: 'Candidature en attente',
};

interface Props {
  registration: MyRegistrationFragment;
  event: RegisterPanelFragment;
}

export function RegistrationStanding({ registration, event }: Props): ReactNode {
  const { status, pendingReason, holdUntil, waitingPosition, viewerCan, priceCents, tier } = registration;
  const price = priceCents === null ? '' : ` Prix\u00a0:\u00a0${formatPrice(priceCents)}.`;
  const terms = tier ? ` Tarif\u00a0: ${tier.name}.${price}` : price;
  const awaitsDraw = event.registrationMode === 'LOTTERY' && !event.lottery;
  switch (status) {
    case 'CONFIRMED':
      return <Headline title="Inscrit">Votre inscription est confirmée.{terms}</Headline>;
    case 'CANCELLED':
      return <Headline title="Inscription annulée" />;
    case 'WAITING_LIST':
      return (
        <Headline title="Liste d’attente">
          Vous êtes en <strong>position&nbsp;{waitingPosition}</strong>
          {tier && ` pour le tarif ${quote(tier.name)}`}. Un e-mail vous préviendra si une place vous est
          proposée.
        </Headline>
      );
    case 'PENDING':
      return (
        <>
          <Headline title={PENDING_TITLES[pendingReason ?? 'SELECTION']}>
            {holdUntil && describeHold(holdUntil, event.timeZone)}
            {pendingReason === 'SELECTION' &&
              `Un e-mail vous donnera ${awaitsDraw ? 'le résultat du tirage au sort' : 'la réponse de l’équipe'}.`}
            {terms}
          </Headline>
          {viewerCan.acceptOffer && <AcceptOffer registrationId={registration.id} />}
        </>
      );
  }
}
