/** @typedef {{ firstName: string, lastName: string, email: string, password: string }} Account */

/** @type {(firstName: string, lastName: string, mailbox: string) => Account} */
const account = (firstName, lastName, mailbox) => ({
  firstName,
  lastName,
  email: `${mailbox}@example.org`,
  password: 'lanterne sous un ciel pluvieux',
});

export const ADMIN = account('Solène', 'Marchal', 'solene');
export const ORGANIZER = account('Maëlle', 'Le Goff', 'maelle');
export const ALICE = account('Alice', 'Cœurdevey', 'alice');
export const BASILE = account('Basile', 'N’Diaye', 'basile');
export const CHLOE = account('Chloé', 'Roux-Perrin', 'chloe');
