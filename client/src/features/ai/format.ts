import { formatDayAndTime } from '../../shared/format/dates';
import { formatNumber } from '../../shared/format/numbers';
import { count } from '../../shared/format/text';
import { deviceTimeZone } from '../../shared/format/time-zones';

/** `850 ms`, `12,4 s` or `2 min 5 s`. */
export function formatDuration(ms: number): string {
  if (ms < 1000) return `${ms}\u00a0ms`;
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return `${formatNumber(ms / 1000)}\u00a0s`;
  const minutes = `${Math.floor(seconds / 60)}\u00a0min`;
  return seconds % 60 === 0 ? minutes : `${minutes} ${seconds % 60}\u00a0s`;
}

export function formatMoment(instant: string): string {
  return formatDayAndTime(instant, deviceTimeZone());
}

/** Undefined when no provider counted any. */
export function formatTokens({
  inputTokens,
  outputTokens,
}: Record<'inputTokens' | 'outputTokens', number | null>): string | undefined {
  if (inputTokens === null && outputTokens === null) return undefined;
  return `${count(inputTokens ?? 0, 'token lu', 'tokens lus')}, ${count(outputTokens ?? 0, 'écrit')}`;
}

/** Joins the facts that exist into one line. */
export function joinFacts(...facts: (string | false | undefined)[]): string {
  return facts.filter(Boolean).join('\u00a0· ');
}
