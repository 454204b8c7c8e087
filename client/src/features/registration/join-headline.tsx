import type { ReactNode } from 'react';
import { formatPrice } from '../../shared/format/money';
import { formatZonedMoment } from '../../shared/format/zoned-moment';
import { Headline } from './headline';
import type { RegisterPanelFragment } from './register-panel.generated';

const HOW_SEATS_ARE_GIVEN = {
  FIRST_COME: '',
  SELECTION: 'L’équipe d’organisation choisira parmi les candidatures.',
  LOTTERY: 'Les places seront tirées au sort parmi les candidatures.',
};

export function JoinHeadline({ event }: { event: RegisterPanelFragment }): ReactNode {
  const { registrationDeadline, timeZone } = event;
  const deadline = registrationDeadline && `Clôture le ${formatZonedMoment(registrationDeadline, timeZone)}.`;
  const mode = HOW_SEATS_ARE_GIVEN[event.registrationMode];
  switch (event.availability) {
    case 'NOT_OPEN':
      return (
        <Headline title="Inscriptions à venir">
          {event.closedReason} {mode}
        </Headline>
      );
    case 'CANDIDACY':
      return (
        <Headline title="Candidatures ouvertes">
          {mode} {deadline}
        </Headline>
      );
    case 'WAITING_LIST':
      return (
        <Headline title="Événement complet">
          Les places libérées sont proposées dans l’ordre de la liste d’attente.{' '}
          {event.tiers.length === 0 && `Prix\u00a0:\u00a0${formatPrice(event.priceCents)}.`} {deadline}
        </Headline>
      );
    case 'FULL':
      return <Headline title="Plus aucune place">Cet événement n’a pas de liste d’attente.</Headline>;
    default:
      return <Headline title="Inscriptions ouvertes">{deadline}</Headline>;
  }
}
