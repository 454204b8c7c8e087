import type { ReactNode } from 'react';
import { FigureCards } from '../../shared/charts/figure-cards';
import { formatAmount } from '../../shared/format/money';
import { formatNumber } from '../../shared/format/numbers';
import { count } from '../../shared/format/text';
import type { ReportFiguresFragment } from './reports.generated';

export function ReportTotals({ total }: { total: ReportFiguresFragment }): ReactNode {
  const fill =
    total.fillRate === null
      ? { value: '—', note: 'Aucune place offerte sur la période' }
      : {
          value: `${formatNumber(total.fillRate)}\u00a0%`,
          note: `${count(total.seatsTaken, 'place prise', 'places prises')} sur ${formatNumber(total.seatsOffered)}`,
        };
  return (
    <FigureCards
      figures={[
        { label: 'Comptes créés', value: formatNumber(total.signUps), note: 'Vérifiés ou non' },
        {
          label: 'Événements créés',
          value: formatNumber(total.eventsCreated),
          note: 'Hors événements supprimés',
        },
        {
          label: 'Événements à l’affiche',
          value: formatNumber(total.eventsHeld),
          note:
            total.eventsCancelled > 0
              ? `Sans compter ${count(total.eventsCancelled, 'annulé')}`
              : 'Qui commencent dans la période',
        },
        { label: 'Taux de remplissage', ...fill },
        { label: 'Inscriptions', value: formatNumber(total.registrations), note: 'Aux événements' },
        { label: 'Annulations', value: formatNumber(total.cancellations), note: 'Inscriptions annulées' },
        { label: 'Encaissé', value: formatAmount(total.receivedCents), note: 'Par les organisateurs' },
        { label: 'Remboursé', value: formatAmount(total.refundedCents), note: 'Aux participants' },
        { label: 'Messages', value: formatNumber(total.messages), note: 'Communications envoyées' },
        {
          label: 'Demandes à l’IA',
          value: formatNumber(total.aiRequests),
          note: count(total.aiCredits, 'crédit'),
        },
      ]}
    />
  );
}
