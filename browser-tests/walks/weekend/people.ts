import { ALICE } from '../../support/accounts.js';

const FIRST_NAMES = [
  'Anouk',
  'Bastien',
  'Célia',
  'Dorian',
  'Éloïse',
  'Firmin',
  'Gaëlle',
  'Hugo',
  'Inès',
  'Joachim',
];
const LAST_NAMES = [
  'Vaurenne',
  'Brisemont',
  'Corvallec',
  'Dumarais',
  'Estrande',
  'Fontvieil',
  'Guérandel',
  'Hautepierre',
];

export const LEAVERS = ['Bastien Vaurenne', 'Célia Vaurenne'] as const;
export const MINORS = ['Dorian Vaurenne', 'Hugo Brisemont'] as const;

const HEADER =
  'Date de la commande;Statut de la commande;Nom participant;Prénom participant;Email payeur;Numéro de billet;Tarif;Montant tarif;Date de naissance';

/** HelloAsso's export of 60 PJ, of whom Alice is the first, and 20 PNJ. */
export function ticketSales(): Buffer {
  const year = new Date().getFullYear();
  const [, ...others] = LAST_NAMES.flatMap((lastName) =>
    FIRST_NAMES.map((firstName) => ({ firstName, lastName })),
  );
  const people = [ALICE, ...others.map((one, index) => ({ ...one, email: `billet${index}@example.org` }))];
  const rows = people.map(({ firstName, lastName, email }, index) => {
    const isMinor = MINORS.some((name) => name === `${firstName} ${lastName}`);
    const ticket = index < 60 ? 'Place PJ;85,00' : 'Place PNJ;30,00';
    return `14/02/${year - 1} 21:07;Validé;${lastName};${firstName};${email};${7000 + index};${ticket};03/04/${year - (isMinor ? 16 : 30)}`;
  });
  return Buffer.from([HEADER, ...rows].join('\r\n'));
}
