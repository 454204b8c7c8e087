// A plain date is read as midnight UTC, and must not slip to the day before.
const longDate = new Intl.DateTimeFormat('fr-FR', { dateStyle: 'long', timeZone: 'UTC' });
const shortDate = new Intl.DateTimeFormat('fr-FR', { day: 'numeric', month: 'short', timeZone: 'UTC' });

/** `1er mai 2027`, for a date that has no time or zone, such as a birth date. */
export function formatPlainDate(date: string): string {
  return longDate.format(new Date(date)).replace(/^1 /, '1er ');
}

/** `3 déc.`, for a chart's axis. */
export function formatShortDate(date: string | number): string {
  return shortDate.format(new Date(date));
}
