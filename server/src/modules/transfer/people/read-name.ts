import { fold } from '../../../kernel/french.js';
import { shown, textOf, warningAt } from '../text.js';
import { splitName } from '../values/full-name.js';
import type { MappedRow } from './mapped-row.js';
import type { Person } from './reading.js';

export type Name = Pick<Person, 'firstName' | 'lastName'>;

const TOTAL = /^((sous|grand) )?(total|totaux|subtotal)\b/;
/** Left by a program that read the file in the wrong encoding, then saved it. */
const DAMAGE = /\uFFFD|Ã[\u0080-¿]|\p{L}\?\p{L}/u;

function isTotal(row: MappedRow): boolean {
  const label = row.source.cells.map(textOf).find((text) => /\p{L}/u.test(text)) ?? '';
  // Somebody may be called Total.
  const named = /^\D+$/.test(row.text('firstName')) && /^\D+$/.test(row.text('lastName'));
  return TOTAL.test(fold(label)) && !named && !row.text('email').includes('@');
}

/** `undefined` when the row is not a person: a total, a note or a heading. */
export function readName(row: MappedRow, fullNameHeader: string): Name | undefined {
  if (isTotal(row)) return undefined;
  const whole = row.text('lastName') ? '' : row.text('fullName');
  const { firstName, lastName, sure } = whole
    ? splitName(whole, fullNameHeader)
    : { firstName: row.text('firstName'), lastName: row.text('lastName'), sure: true };

  const filled = row.source.cells.map(textOf).filter(Boolean);
  const alone = filled.length === 1 && !(whole && row.source.cells.length === 1);
  if (alone || !/\p{L}/u.test(firstName + lastName)) {
    row.warnings.push(
      warningAt(row.source.line, filled.join(' '), 'ligne ignorée, faute de prénom et de nom'),
    );
    return undefined;
  }

  if (!firstName || !lastName) {
    row.warnings.push(
      warningAt(row.source.line, firstName + lastName, `il manque le ${firstName ? 'nom' : 'prénom'}`),
    );
  } else if (!sure) {
    row.warn('fullName', `vérifiez que le prénom est bien ${shown(firstName)}`);
  }
  for (const field of ['firstName', 'lastName', 'fullName', 'tier'] as const) {
    if (DAMAGE.test(row.text(field)))
      row.warn(field, 'des caractères semblent abîmés ; exportez de nouveau le fichier en UTF-8');
  }
  return { firstName: firstName || null, lastName: lastName || null };
}
