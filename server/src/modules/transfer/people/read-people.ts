import { setImmediate } from 'node:timers/promises';
import { fold } from '../../../kernel/french.js';
import { Refusal } from '../../../kernel/errors.js';
import type { Grid, GridRow } from '../../../kernel/ports.js';
import type { Mapping } from '../columns/mapping.js';
import { warnOfUnreadColumns } from '../columns/unread-columns.js';
import { textOf, warningAt } from '../text.js';
import { readAmount } from '../values/amount.js';
import { findAmbiguities } from './find-ambiguities.js';
import { MappedRow } from './mapped-row.js';
import { readName } from './read-name.js';
import { readPerson } from './read-person.js';
import type { Choices, Person, Reading } from './reading.js';
import { settleChoices } from './settle-choices.js';

const ROWS_PER_TURN = 100;

export const NO_NAMES =
  'Aucune colonne ne donne le nom des participants : il faut une ligne d’en-tête avec « Prénom » et « Nom ».';

/** Two broken addresses that differ are two people, although both read as `null`. */
function identityOf({ email, firstName, lastName }: Person, row: MappedRow): string {
  return JSON.stringify([email ?? fold(row.text('email')), fold(firstName ?? ''), fold(lastName ?? '')]);
}

/** Exports pasted end to end repeat their header. */
function rowsBelow(grid: Grid, header: GridRow, mapping: Mapping): MappedRow[] {
  const titles = Object.values(mapping.columns).map((index) => ({
    index,
    title: textOf(header.cells[index]),
  }));
  return grid.rows
    .filter(
      ({ line, cells }) =>
        line > header.line && titles.some(({ index, title }) => !title || textOf(cells[index]) !== title),
    )
    .map((row) => new MappedRow(row, mapping));
}

export function namesPeople({ columns }: Mapping): boolean {
  return (columns.firstName ?? columns.lastName ?? columns.fullName) !== undefined;
}

/** It has no effect, so a preview can run it again at each correction. `today` is `YYYY-MM-DD`. */
export async function readPeople(
  grid: Grid,
  mapping: Mapping,
  given: Partial<Choices>,
  today: string,
): Promise<Reading> {
  const { columns, headerLine } = mapping;
  if (!namesPeople(mapping)) throw new Refusal('VALIDATION', NO_NAMES);
  const header = grid.rows.find(({ line }) => line === headerLine) ?? { line: headerLine, cells: [] };
  const rows = rowsBelow(grid, header, mapping);
  const settled = settleChoices(rows, given);

  const kept = new Map<string, { row: MappedRow; person: Person }>();
  for (const [index, row] of rows.entries()) {
    // A long file takes seconds, and other requests must be served meanwhile.
    if (index % ROWS_PER_TURN === 0) await setImmediate();
    const name = readName(row, textOf(header.cells[columns.fullName ?? -1]));
    if (!name) continue;
    const person = readPerson(row, name, settled.choices, today);
    const identity = identityOf(person, row);
    const earlier = kept.get(identity)?.row.source.line;
    if (earlier) {
      const who = `${name.firstName ?? ''} ${name.lastName ?? ''}`;
      row.warnings.push(
        warningAt(row.source.line, who, `même personne qu’à la ligne ${earlier}, que celle-ci remplace`),
      );
    }
    kept.set(identity, { row, person });
  }

  const unread = warnOfUnreadColumns(
    header,
    rows.map(({ source }) => source),
    mapping,
  );
  const warnings = [...grid.warnings, ...unread, ...rows.flatMap((row) => row.warnings)];
  return {
    entries: [...kept.values()].map(({ row, person }) => ({
      line: row.source.line,
      person,
      priceCents: readAmount(row.cell('price'), settled.choices.decimalMark) ?? null,
    })),
    choices: settled.choices,
    warnings: warnings.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
    ambiguities: [...kept.values()].flatMap(({ row }) => findAmbiguities(row, settled, today)),
  };
}
