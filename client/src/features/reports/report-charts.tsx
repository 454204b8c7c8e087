import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ChartCard } from '../../shared/charts/chart-card';
import DayBars from '../../shared/charts/day-bars';
import { formatPlainDate, formatShortDate } from '../../shared/format/plain-date';
import type { PlatformReportQuery, ReportFiguresFragment } from './reports.generated';

type Figure = Exclude<keyof ReportFiguresFragment, '__typename' | 'from' | 'to'>;
type Column = [figure: Figure, heading: string];

const month = new Intl.DateTimeFormat('fr-FR', { month: 'short', year: 'numeric', timeZone: 'UTC' });
const formatMonth = (day: string): string => month.format(new Date(day));

const STEPS = {
  DAY: { unit: 'jour', heading: 'Jour', formatTick: formatShortDate, formatRow: formatPlainDate },
  WEEK: { unit: 'semaine', heading: 'Semaine du', formatTick: formatShortDate, formatRow: formatPlainDate },
  MONTH: { unit: 'mois', heading: 'Mois', formatTick: formatMonth, formatRow: formatMonth },
};

/** The first column is the one that is drawn. */
const CHARTS: { title: string; none: string; columns: [Column, ...Column[]] }[] = [
  { title: 'Comptes créés', none: 'Aucun compte créé', columns: [['signUps', 'Comptes']] },
  { title: 'Événements créés', none: 'Aucun événement créé', columns: [['eventsCreated', 'Événements']] },
  { title: 'Événements à l’affiche', none: 'Aucun événement', columns: [['eventsHeld', 'Événements']] },
  {
    title: 'Remplissage en\u00a0%',
    none: 'Aucune place offerte',
    columns: [
      ['fillRate', '%'],
      ['seatsTaken', 'Prises'],
      ['seatsOffered', 'Offertes'],
    ],
  },
  { title: 'Inscriptions', none: 'Aucune inscription', columns: [['registrations', 'Inscriptions']] },
  { title: 'Annulations', none: 'Aucune inscription annulée', columns: [['cancellations', 'Annulations']] },
  { title: 'Messages', none: 'Aucun message envoyé', columns: [['messages', 'Messages']] },
  {
    title: 'Demandes à l’IA',
    none: 'Aucune demande',
    columns: [
      ['aiRequests', 'Demandes'],
      ['aiCredits', 'Crédits'],
    ],
  },
];

export function ReportCharts({ report: { step, periods } }: PlatformReportQuery): ReactNode {
  const { unit, heading, formatTick, formatRow } = STEPS[step];
  return (
    <SimpleGrid columns={{ base: 1, lg: 2 }} gap="3">
      {CHARTS.map(({ title, none, columns }) => {
        const [[drawn]] = columns;
        return (
          <ChartCard
            key={title}
            title={`${title}, par ${unit}`}
            emptyText={`${none} sur cette période.`}
            columns={[heading, ...columns.map(([, name]) => name)]}
            // A period with no seat has no fill rate, which is not a rate of zero.
            rows={periods
              .filter((period) => period[drawn] !== null)
              .map((period) => [
                formatRow(period.from),
                ...columns.map(([figure]) => Math.round((period[figure] ?? 0) * 10) / 10),
              ])}
          >
            <DayBars
              days={periods.map((period) => ({ day: period.from, count: period[drawn] ?? 0 }))}
              formatDay={formatTick}
            />
          </ChartCard>
        );
      })}
    </SimpleGrid>
  );
}
