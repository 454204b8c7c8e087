import { readParticipants } from '../../../test/harness/participants-file.js';
import { workbook } from '../../../test/harness/workbook.js';
import { readGrid } from '../../adapters/spreadsheet/read-grid.js';
import { guessMapping, readPeople } from './index.js';

async function valuesOf(file: string[] | Buffer): Promise<unknown[][]> {
  return (await readParticipants(file)).people.map((person) => Object.values(person));
}

test('HelloAsso: the participant’s name, the payer’s address, the ticket’s number', async () => {
  expect(
    await valuesOf([
      'Référence commande;Statut de la commande;Nom payeur;Prénom payeur;Nom participant;Prénom participant;Email payeur;Billet;Numéro de billet;Tarif;Montant tarif',
      '70;Validé;Ilvane;Odile;Ilvane;Basile;Odile@Example.org;https://example.org/71;71;Page;18,35',
      '70;Remboursé;Ilvane;Odile;Torcy;Ninon;odile@example.org;https://example.org/72;72;Page;18,35',
    ]),
  ).toEqual([
    ['Basile', 'Ilvane', 'odile@example.org', null, null, 'Page', 1835, 'Confirmed', '71'],
    ['Ninon', 'Torcy', 'odile@example.org', null, null, 'Page', 0, 'Cancelled', '72'],
  ]);
});

test('Billetweb: yes or no columns decide the status and the money', async () => {
  expect(
    await valuesOf([
      'Billet;Prix;Nom;Prénom;Commande;Payé;Valide;Remboursé;Téléphone (Commande) - #12',
      'B1;42,00;Ilvane;Odile;C1;Oui;Oui;Non;0199007701',
      'B2;42,00;Ilvane;Basile;C1;Non;Oui;Non;',
      'B3;42,00;Torcy;Ninon;C2;Oui;Non;Oui;',
      'B4;42,00;Torcy;Abel;C3;Oui;Non;Non;',
    ]),
  ).toEqual([
    ['Odile', 'Ilvane', null, '+33199007701', null, null, 4200, 'Confirmed', 'B1'],
    ['Basile', 'Ilvane', null, null, null, null, 0, 'Pending', 'B2'],
    ['Ninon', 'Torcy', null, null, null, null, 0, 'Cancelled', 'B3'],
    ['Abel', 'Torcy', null, null, null, null, 4200, 'Cancelled', 'B4'],
  ]);
});

test('Google Forms: timestamps give the date order, and a second answer replaces the first', async () => {
  const { people, warnings, ambiguities } = await readParticipants([
    'Timestamp,Email Address,Nom du personnage,Quel est ton prénom ?,Ton nom,Date de naissance (MM/DD/YYYY)',
    '2/3/2027 8:00:00,a@example.org,Merlin,Anaïs,Torcy,6/7/1991',
    '2/4/2027 8:00:00,a@example.org,Viviane,Abel,Torcy,1/2/2015',
    '2/19/2027 8:00:00,A@example.org,Morgane,anais,TORCY,6/8/1991',
  ]);
  expect(people).toMatchObject([
    { firstName: 'anais', lastName: 'TORCY', birthDate: '1991-06-08', paidCents: null, status: 'Pending' },
    { firstName: 'Abel', birthDate: '2015-01-02' },
  ]);
  expect(ambiguities).toEqual([]);
  expect(warnings).toEqual([
    'Colonnes non lues : « Timestamp », « Nom du personnage ».',
    'Ligne 4, « anais TORCY » : même personne qu’à la ligne 2, que celle-ci remplace.',
  ]);
});

test('Framaforms: the third row is the header', async () => {
  expect(
    await valuesOf([
      '"Le Bal des ombres"\t""\t""\t""\t""\t""',
      '"Détails de la soumission"\t""\t""\t"Participant"\t""\t""',
      '"Séquentiel"\t"SID"\t"Nom d\'utilisateur"\t"Nom"\t"Prénom"\t"Courriel"',
      '"1"\t"501"\t"oilvane"\t"Ilvane"\t"Odile"\t"odile@example.org"',
    ]),
  ).toEqual([['Odile', 'Ilvane', 'odile@example.org', null, null, null, null, 'Pending', '501']]);
});

test('a sheet typed by hand: totals and notes are not people, and each bad cell is named', async () => {
  const { people, warnings } = await readParticipants([
    'Le Bal des ombres',
    'NOM;Prénom;Mél;Tél.;Né(e) le;Payé;Statut',
    'TOTAL;Ninon;;261917702;14/07/89;1 200,5 €;Liste d’attente',
    'ILVANE;=Odile;odile@;06;30/02/1990;un peu;peut-être',
    'Sous-total;2;;;;1 200,50 €;',
    'À relancer lundi;;;;;;',
  ]);
  expect(people.map((person) => Object.values(person))).toEqual([
    ['Ninon', 'TOTAL', null, '+33261917702', '1989-07-14', null, 120050, 'Waiting List', null],
    ['=Odile', 'ILVANE', null, null, null, null, null, 'Pending', null],
  ]);
  expect(warnings).toEqual([
    'Ligne 4, « odile@ » : cette adresse e-mail n’est pas valide.',
    'Ligne 4, « 06 » : ce numéro de téléphone n’est pas valide.',
    'Ligne 4, « 30/02/1990 » : ce n’est pas une date valide (jour/mois/année).',
    'Ligne 4, « un peu » : ce n’est pas un montant en euros utilisable.',
    'Ligne 4, « peut-être » : ce statut est inconnu.',
    'Ligne 6, « À relancer lundi » : ligne ignorée, faute de prénom et de nom.',
  ]);
});

test('a workbook’s dates and numbers depend on no choice', async () => {
  const file = workbook({
    Inscrits: [
      ['Nom', 'Prénom', 'Portable', 'Naissance', 'Payé', 'N° de billet'],
      ['Ilvane', 'Odile', 199007701, new Date('1961-03-04'), 12.125, 900100200300],
      ['Torcy', 'Abel', 442079460999, null, 0.1 + 0.2, null],
    ],
  });
  expect(await readParticipants(file)).toMatchObject({
    people: [
      { phone: '+33199007701', birthDate: '1961-03-04', paidCents: 1213, externalId: '900100200300' },
      { phone: '+442079460999', paidCents: 30 },
    ],
    warnings: [],
    ambiguities: [],
  });
});

test('unknown headers are refused until the caller maps them', async () => {
  const grid = await readGrid(Buffer.from('Vorname;Nachname\nOdile;Ilvane'));
  const guess = guessMapping(grid);
  await expect(readPeople(grid, guess, {}, '2027-03-01')).rejects.toThrow('Aucune colonne');
  const { entries } = await readPeople(
    grid,
    { ...guess, columns: { firstName: 0, lastName: 1 } },
    {},
    '2027-03-01',
  );
  expect(entries).toMatchObject([{ line: 2, person: { firstName: 'Odile', lastName: 'Ilvane' } }]);
});
