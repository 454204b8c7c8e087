import { alphabetically } from './text';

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

/** Where a country has several zones, each goes by its city, whose name in the database is English. */
const CITIES: Record<string, string> = {
  Adelaide: 'Adélaïde',
  Azores: 'Açores',
  Canary: 'Canaries',
  Center: 'Dakota du Nord',
  DumontDUrville: 'Dumont-d’Urville',
  Easter: 'Île de Pâques',
  Galapagos: 'Galápagos',
  Kamchatka: 'Kamtchatka',
  Madeira: 'Madère',
  Marquesas: 'Marquises',
  Mexico_City: 'Mexico',
  Moscow: 'Moscou',
  Novosibirsk: 'Novossibirsk',
  Sakhalin: 'Sakhaline',
  Sao_Paulo: 'São Paulo',
  St_Johns: 'Terre-Neuve',
  Ulaanbaatar: 'Oulan-Bator',
  Yekaterinburg: 'Iekaterinbourg',
};

const localNames = new Map<string, string>();

/** The browser calls most zones « heure : Algérie ». The others keep their city's name. */
function findLocalName(timeZone: string): string {
  const clock = new Intl.DateTimeFormat('fr', { timeZone, timeZoneName: 'shortGeneric' }).format(0);
  const city = timeZone.replace(/.*\//, '');
  return /heure\s:\s(.+)/.exec(clock)?.[1] ?? CITIES[city] ?? city.replaceAll('_', ' ');
}

export function nameTimeZone(timeZone: string): string {
  const name = FRENCH_NAMES[timeZone] ?? localNames.get(timeZone) ?? findLocalName(timeZone);
  localNames.set(timeZone, name);
  return name;
}

/** Every zone, those of French-speaking players first. `current` is included even if the browser omits it. */
export function listTimeZones(current: string): string[] {
  const others = Intl.supportedValuesOf('timeZone').sort((a, b) =>
    alphabetically(nameTimeZone(a), nameTimeZone(b)),
  );
  return [...new Set([...Object.keys(FRENCH_NAMES), current, ...others])];
}

export function deviceTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** ` (heure locale : Paris)` for a reader whose device is set to another zone, else nothing. */
export function timeZoneNote(timeZone: string): string {
  return timeZone === deviceTimeZone() ? '' : ` (heure locale\u00a0: ${nameTimeZone(timeZone)})`;
}
