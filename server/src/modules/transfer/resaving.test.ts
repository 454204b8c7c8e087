import fc from 'fast-check';
import iconv from 'iconv-lite';
import { readParticipants } from '../../../test/harness/participants-file.js';

const HEADER = ['Prénom', 'Nom', 'E-mail', 'Date de naissance', 'Tarif', 'Payé', 'Statut'];
const STATUSES = {
  Confirmed: 'Confirmé',
  Pending: 'En attente',
  'Waiting List': 'Liste d’attente',
  Cancelled: 'Annulé',
};
const SPELLINGS: ((day: Date) => string)[] = [
  (day) => day.toISOString().slice(0, 10),
  (day) => day.toLocaleDateString('fr-FR', { timeZone: 'UTC' }),
  (day) => day.toLocaleDateString('de-DE', { timeZone: 'UTC' }),
  (day) => day.toLocaleDateString('fr-FR', { timeZone: 'UTC', dateStyle: 'medium' }),
  (day) => day.toLocaleDateString('fr-FR', { timeZone: 'UTC', dateStyle: 'full' }),
  (day) => day.toLocaleDateString('en-US', { timeZone: 'UTC', dateStyle: 'long' }),
];

const person = fc.record({
  firstName: fc.constantFrom('Anaïs', 'Jean-Éloi', 'Marie Ève'),
  lastName: fc.constantFrom('Bellœil', 'd’Ilvane', 'TORCY'),
  email: fc.nat(99).map((number) => `joueur${number}@example.org`),
  birthDate: fc
    .date({ min: new Date('1930-01-01'), max: new Date('2020-01-01'), noInvalidDate: true })
    .map(SPELLINGS[0]),
  tier: fc.constantFrom('PJ', 'Réduit; 10 €', 'PNJ, dit "volant"', 'Deux\nlignes', '=1+1'),
  paidCents: fc.nat(200_000),
  status: fc.constantFrom(...Object.keys(STATUSES)),
});

const saving = fc.record({
  separator: fc.constantFrom(';', ',', '\t'),
  encoding: fc.constantFrom('utf-8', 'utf-16le', 'utf-16be', 'windows-1252'),
  addBOM: fc.boolean(),
  lineEnd: fc.constantFrom('\n', '\r\n'),
  letterCase: fc.constantFrom('toUpperCase', 'toLowerCase', 'toString'),
  spelling: fc.constantFrom(...SPELLINGS),
  locale: fc.constantFrom('fr-FR', 'en-GB', 'de-DE'),
  title: fc.constantFrom([], [['Le Bal des ombres, inscrits'], []]),
  gap: fc.constantFrom([], [[]], [HEADER.map(() => '')]),
});

test('however a list is saved, the same people are read', async () => {
  const lists = fc.uniqueArray(person, { minLength: 1, maxLength: 5, selector: ({ email }) => email });
  const property = fc.asyncProperty(lists, saving, async (people, how) => {
    const cased = (text: string) => text[how.letterCase]();
    const rows = people.map(({ firstName, lastName, email, birthDate, tier, paidCents, status }) => {
      const amount = (paidCents / 100).toLocaleString(how.locale).replace(/\s/g, '\u00a0');
      const day = how.spelling(new Date(birthDate));
      const cents = paidCents % 100 === 0 ? String(paidCents / 100) : amount;
      return [firstName, lastName, cased(email), cased(day), tier, cents, cased(STATUSES[status])];
    });
    const quote = (cell: string) =>
      /["\n]/.test(cell) || cell.includes(how.separator) ? `"${cell.replaceAll('"', '""')}"` : cell;
    const text = [...how.title, HEADER.map(cased), ...rows.flatMap((row) => [...how.gap, row])]
      .map((row) => row.map(quote).join(how.separator))
      .join(how.lineEnd);

    const read = await readParticipants(iconv.encode(text, how.encoding, { addBOM: how.addBOM }));
    expect(read.people).toEqual(people.map((one) => ({ ...one, phone: null, externalId: null })));
    expect(read.warnings).toEqual([]);
  });
  await fc.assert(property, { seed: 1848, numRuns: 200 });
});
