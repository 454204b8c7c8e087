import type { GridWarning } from '../../../kernel/ports.js';
import type { DecimalMark } from '../values/amount.js';
import type { DateOrder } from '../values/date.js';

export interface Person {
  firstName: string | null;
  lastName: string | null;
  email: string | null;
  phone: string | null;
  birthDate: string | null;
  tier: string | null;
  /** Received and kept. `null` when the file does not say. */
  paidCents: number | null;
  status: 'Confirmed' | 'Pending' | 'Waiting List' | 'Cancelled';
  externalId: string | null;
}

export interface Choices {
  dateOrder: DateOrder;
  decimalMark: DecimalMark;
}

/** A value that reads two ways. Giving `choice` settles all those of its kind. */
export interface Ambiguity {
  choice: keyof Choices;
  line: number;
  message: string;
}

export interface Reading {
  /** `line` is that of the row that counts: the last, when a person comes twice. */
  entries: { line: number; person: Person; priceCents: number | null }[];
  /** As given, else as the file shows, else the French way. */
  choices: Choices;
  warnings: GridWarning[];
  ambiguities: Ambiguity[];
}
