// A plain date is read as midnight UTC, and must not slip to the day before.
const longDate = new Intl.DateTimeFormat('fr-FR', { dateStyle: 'long', timeZone: 'UTC' });

/** `1er mai 2027`, for a date that has no time or zone, such as a birth date. */
export function formatPlainDate(date: string): string {
  return longDate.format(new Date(date)).replace(/^1 /, '1er ');
}
