import { readEmail, readPhone } from '../values/contact.js';
import { readDate } from '../values/date.js';
import { readTicket } from '../values/ticket.js';
import type { MappedRow } from './mapped-row.js';
import type { Name } from './read-name.js';
import { readPayment } from './read-payment.js';
import type { Choices, Person } from './reading.js';

const BAD_EMAIL = 'cette adresse e-mail n’est pas valide';
const EARLIEST_BIRTH = '1900-01-01';

function readBirthDate(row: MappedRow, { dateOrder }: Choices, today: string): string | null {
  const order = dateOrder === 'day-first' ? 'jour/mois/année' : 'mois/jour/année';
  const day = row.read(
    'birthDate',
    (text) => readDate(text, dateOrder, today),
    `ce n’est pas une date valide (${order})`,
  );
  if (day === null || (day >= EARLIEST_BIRTH && day <= today)) return day;
  row.warn('birthDate', 'cette date de naissance est dans le futur ou trop ancienne');
  return null;
}

export function readPerson(row: MappedRow, name: Name, choices: Choices, today: string): Person {
  return {
    ...name,
    email: row.read('email', readEmail, BAD_EMAIL) ?? row.read('payerEmail', readEmail, BAD_EMAIL),
    phone: row.read('phone', readPhone, 'ce numéro de téléphone n’est pas valide'),
    birthDate: readBirthDate(row, choices, today),
    tier: row.text('tier') || null,
    ...readPayment(row, choices.decimalMark),
    externalId: row.read('externalId', readTicket, 'ce n’est pas un numéro de billet utilisable'),
  };
}
