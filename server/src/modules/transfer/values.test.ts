import { readParticipants } from '../../../test/harness/participants-file.js';

test.each([
  ['Naissance', '1er août 1990', { birthDate: '1990-08-01' }],
  ['Naissance', 'March 4, 1990', { birthDate: '1990-03-04' }],
  ['Naissance', '25.12.27', { birthDate: '1927-12-25' }],
  ['Naissance', '1990-03-04T00:00:00+01:00', { birthDate: '1990-03-04' }],
  ['Naissance', '199034', { birthDate: null }],
  ['Naissance', '25/12/2090', { birthDate: null }],
  ['Payé', '12€50', { paidCents: 1250 }],
  ['Payé', '€1,200.50', { paidCents: 120050 }],
  ['Payé', 'Gratuit', { paidCents: 0 }],
  ['Payé', '-5', { paidCents: null }],
  ['Payé', '5 CHF', { paidCents: null }],
  ['Prix', '42', { paidCents: null }],
  ['Statut', 'Non remboursé', { status: 'Pending' }],
  ['Statut', 'Annulé(e)', { status: 'Cancelled' }],
  ['Téléphone', "'+33 1 99 00 77 01", { phone: '+33199007701' }],
  ['Téléphone', '3,3199E+10', { phone: null }],
  ['Téléphone d’urgence', '0199007701', { phone: null }],
  ['Billet', '700 100 200', { externalId: '700100200' }],
  ['Billet', '700,100,200.0', { externalId: '700100200' }],
  ['Billet', '7,001E+11', { externalId: null }],
  ['E-mail', 'Odile <Odile@example.org>', { email: 'odile@example.org' }],
])('%s: %s', async (header, value, expected) => {
  const { people } = await readParticipants([`Prénom;Nom;${header}`, `Odile;Ilvane;${value}`]);
  expect(people).toMatchObject([expected]);
});

test('a whole name is cut, with a warning when that is a guess', async () => {
  const { people, warnings } = await readParticipants([
    'Nom;Tarif',
    'LE TORCY Anne Lise;PJ',
    'Ilvane, Odile;PJ',
    'Abel Torcy;PJ',
  ]);
  expect(people.map(({ firstName }) => firstName)).toEqual(['Anne Lise', 'Odile', 'Abel']);
  expect(warnings).toEqual(['Ligne 4, « Abel Torcy » : vérifiez que le prénom est bien « Abel ».']);
});

test('what reads two ways waits for a choice', async () => {
  const file = ['Prénom;Nom;Naissance;Payé', 'Odile;Ilvane;01/02/1990;1.200', 'Abel;Torcy;03/03/1990;30'];
  expect(await readParticipants(file)).toMatchObject({
    people: [{ birthDate: '1990-02-01', paidCents: 120000 }, {}],
    ambiguities: [
      'Ligne 2, « 01/02/1990 » : la valeur retenue est le 1er février 1990, mais ce peut être le 2 janvier 1990.',
      'Ligne 2, « 1.200 » : la valeur retenue est 1 200 €, mais ce peut être 1,20 €.',
    ],
  });
  expect(await readParticipants(file, { dateOrder: 'month-first', decimalMark: 'point' })).toMatchObject({
    people: [{ birthDate: '1990-01-02', paidCents: 120 }, {}],
    ambiguities: [],
  });
});

test('a file that shows both date orders is not trusted', async () => {
  const { ambiguities } = await readParticipants([
    'Prénom;Nom;Naissance',
    'A;B;25/02/1990',
    'C;D;02/25/1990',
    'E;F;01/02/1990',
  ]);
  expect(ambiguities).toEqual([
    expect.stringMatching(/^Ligne 3.*écartée/),
    expect.stringMatching(/^Ligne 4/),
  ]);
});
