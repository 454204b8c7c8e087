import type { Figure } from '../../../shared/charts/figure-cards';
import { formatNumber } from '../../../shared/format/numbers';
import { count } from '../../../shared/format/text';
import { formatDuration } from '../format';
import type { UsageFiguresFragment } from './health.generated';

/** `period` ends a sentence: « en 24 h ». */
export function describeMeanTime({ averageMs }: UsageFiguresFragment, period: string): Figure {
  const label = 'Temps moyen';
  return averageMs === null
    ? { label, value: '—', note: `Aucune génération réussie ${period}.` }
    : { label, value: formatDuration(averageMs), note: `par génération réussie ${period}` };
}

export function describeErrorRate({ errorRate, failures }: UsageFiguresFragment, period: string): Figure {
  const label = 'Taux d’erreur';
  return errorRate === null
    ? { label, value: '—', note: `Aucune génération terminée ${period}.` }
    : {
        label,
        value: `${formatNumber(errorRate * 100)}\u00a0%`,
        note: `${count(failures, 'échec')} ${period}`,
      };
}
