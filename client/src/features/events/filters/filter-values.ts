import type { EventFilter, Level } from '../../../shared/api/schema.generated';
import { parseAmount } from '../../../shared/format/money';
import { LEVELS } from '../../../shared/people/levels';

export const NO_FILTER = { status: '', difficulty: '', location: '', min: '', max: '', from: '', to: '' };

/** The filters as they were typed, under their names in the URL. */
export type FilterValues = typeof NO_FILTER & { tag: string[] };

/** Cancelled events are not listed, and finished ones have their own period. */
export const UPCOMING_STATUSES = ['PLANNED', 'CONFIRMED', 'FULL', 'ONGOING'] as const;

const DIFFICULTIES = Object.keys(LEVELS) as Level[];

export function readFilterValues(params: URLSearchParams): FilterValues {
  const values = { ...NO_FILTER, tag: params.getAll('tag').filter(Boolean) };
  for (const name of Object.keys(NO_FILTER) as (keyof typeof NO_FILTER)[])
    values[name] = params.get(name) ?? '';
  return params.get('period') === 'past' ? { ...values, status: '' } : values;
}

/** A date field reports year 0002 on the way to 2027, and a link may hold anything. */
function parseDay(text: string): string | undefined {
  const isDay = /^[12]\d{3}-\d\d-\d\d$/.test(text) && new Date(text).getUTCDate() === Number(text.slice(-2));
  return isDay ? text : undefined;
}

/** What cannot be read is left out, so that the list still shows. */
export function toEventFilter(values: FilterValues): EventFilter {
  return {
    status: UPCOMING_STATUSES.find((status) => status === values.status),
    difficulty: DIFFICULTIES.find((level) => level === values.difficulty),
    location: values.location.trim() || undefined,
    minPriceCents: parseAmount(values.min) ?? undefined,
    maxPriceCents: parseAmount(values.max) ?? undefined,
    from: parseDay(values.from),
    to: parseDay(values.to),
    tags: values.tag.length > 0 ? values.tag : undefined,
  };
}

export function countFilters({ tags, ...others }: EventFilter): number {
  return (tags?.length ?? 0) + Object.values<unknown>(others).filter((value) => value !== undefined).length;
}

export function findFilterErrors(values: FilterValues): Partial<Record<keyof FilterValues, string>> {
  const { minPriceCents: min, maxPriceCents: max, from, to } = toEventFilter(values);
  const errors: ReturnType<typeof findFilterErrors> = {};
  const notAnAmount = 'Saisissez un montant, comme 85.';
  if (values.min.trim() && min === undefined) errors.min = notAnAmount;
  if (values.max.trim() && max === undefined) errors.max = notAnAmount;
  if ((min ?? 0) > (max ?? Infinity)) errors.max = 'Ce prix est inférieur au minimum.';
  if (from && to && from > to) errors.to = 'Cette date précède celle du début.';
  return errors;
}
