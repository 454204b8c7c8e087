import type { Cell, GridRow, GridWarning } from '../../../kernel/ports.js';
import type { Field, Mapping } from '../columns/mapping.js';
import { textOf, warningAt } from '../text.js';

/** What people type for "nothing". */
const PLACEHOLDER = /^([-–—/?]*|n\/a)$/i;
/** No address, number or date is longer, and parsers should not be fed megabytes. */
const LONGEST_VALUE = 300;

/** One row seen through a mapping. It gathers what is wrong with its cells. */
export class MappedRow {
  readonly warnings: GridWarning[] = [];

  constructor(
    readonly source: GridRow,
    private readonly mapping: Mapping,
  ) {}

  has(field: Field): boolean {
    return this.mapping.columns[field] !== undefined;
  }

  cell(field: Field): Cell {
    return this.source.cells[this.mapping.columns[field] ?? -1] ?? '';
  }

  text(field: Field): string {
    const text = textOf(this.cell(field));
    return PLACEHOLDER.test(text) ? '' : text;
  }

  warn(field: Field, cause: string): void {
    this.warnings.push(warningAt(this.source.line, this.cell(field), cause));
  }

  /** `null` for an empty cell, and with a warning for one that `parse` cannot use. */
  read<Value>(field: Field, parse: (text: string) => Value | undefined, cause: string): Value | null {
    const text = this.text(field);
    const value = text ? (text.length > LONGEST_VALUE ? undefined : parse(text)) : null;
    if (value === undefined) this.warn(field, cause);
    return value ?? null;
  }
}
