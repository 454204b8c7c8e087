export const DEFAULT_TIME_ZONE = 'Europe/Paris';

const FRENCH_NAMES: Record<string, string> = {
  'Europe/Paris': 'Paris',
  'Europe/Brussels': 'Bruxelles',
  'Europe/Zurich': 'Genève',
  'Europe/Luxembourg': 'Luxembourg',
  'America/Toronto': 'Montréal',
  'America/Guadeloupe': 'Guadeloupe',
  'America/Martinique': 'Martinique',
  'America/Cayenne': 'Guyane',
  'Indian/Reunion': 'La Réunion',
  'Pacific/Noumea': 'Nouméa',
  'Pacific/Tahiti': 'Tahiti',
};

export function nameTimeZone(timeZone: string): string {
  return FRENCH_NAMES[timeZone] ?? timeZone.replaceAll('_', ' ');
}

/** Every zone, those of French-speaking players first. `current` is included even if the browser omits it. */
export function listTimeZones(current: string): string[] {
  return [...new Set([...Object.keys(FRENCH_NAMES), current, ...Intl.supportedValuesOf('timeZone')])];
}

export function deviceTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** ` (heure locale : Paris)` for a reader whose device is set to another zone, else nothing. */
export function timeZoneNote(timeZone: string): string {
  return timeZone === deviceTimeZone() ? '' : ` (heure locale\u00a0: ${nameTimeZone(timeZone)})`;
}
