import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { coulisses } from '../../test/harness/cli.js';

test('prints people on stdout and doubts on stderr, without reading the settings', async () => {
  const file = join(process.env.TEST_SCRATCH, 'inscrits.csv');
  writeFileSync(file, 'Prénom;Nom;Mail;Naissance;Payé\nOdile;Ilvane;odile@;01/02/1990;1.200\n');
  const { exitCode, stdout, stderr } = await coulisses(
    ['import', 'inspect', file, '--decimal-mark', 'point'],
    {
      DATABASE_URL: 'not an address',
    },
  );
  expect(exitCode).toBe(0);
  expect(JSON.parse(stdout)).toEqual([
    {
      firstName: 'Odile',
      lastName: 'Ilvane',
      email: null,
      phone: null,
      birthDate: '1990-02-01',
      tier: null,
      paidCents: 120,
      status: 'Pending',
      externalId: null,
    },
  ]);
  expect(stderr).toMatch(/^Ligne 2.*odile@.*\nLigne 2.*2 janvier.*\n.*--date-order.*\n$/);
});
