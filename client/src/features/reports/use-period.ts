import { toWallTime } from '../../shared/format/dates';
import { isDay } from '../../shared/url/is-day';
import { useUrlParameters } from '../../shared/url/use-url-state';

export interface Period {
  from: string;
  to: string;
}

const DAY_MS = 86_400_000;

const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** The first one is the default. The server counts in the days of Paris. */
export function listPresets(): [Period & { label: string }, ...(Period & { label: string })[]] {
  const to = toWallTime(new Date().toISOString(), 'Europe/Paris').slice(0, 10);
  const today = new Date(to);
  const inDays = (days: number): string => dayAt(today.getTime() + days * DAY_MS);
  return [
    { label: '12 mois', from: dayAt(Date.UTC(today.getUTCFullYear(), today.getUTCMonth() - 11)), to },
    { label: '90 jours', from: inDays(-89), to },
    { label: '30 jours', from: inDays(-29), to },
    { label: '90 jours à venir', from: to, to: inDays(89) },
  ];
}

export function usePeriod(): [Period, (period: Period, options?: { replace: boolean }) => void] {
  const [params, update] = useUrlParameters();
  const [usual] = listPresets();
  const read = (name: keyof Period): string => [params.get(name)].find(isDay) ?? usual[name];
  return [{ from: read('from'), to: read('to') }, ({ from, to }, options) => update({ from, to }, options)];
}
