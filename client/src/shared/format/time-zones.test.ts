import { expect, test } from '@jest/globals';
import { listTimeZones, nameTimeZone } from './time-zones';

test('zones are named in French, the usual ones first', () => {
  expect(['Africa/Algiers', 'Europe/London', 'America/Toronto'].map(nameTimeZone)).toEqual([
    'Algérie',
    'Royaume-Uni',
    'Montréal',
  ]);
  const zones = listTimeZones('America/Montreal');
  expect([zones[0], zones.includes('America/Montreal'), new Set(zones).size]).toEqual([
    'Europe/Paris',
    true,
    zones.length,
  ]);
});
