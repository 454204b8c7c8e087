export type Field =
  | 'firstName'
  | 'lastName'
  | 'fullName'
  | 'email'
  | 'payerEmail'
  | 'phone'
  | 'birthDate'
  | 'tier'
  | 'price'
  | 'discount'
  /** An amount received, or a yes or no about the price. */
  | 'paid'
  | 'status'
  | 'valid'
  | 'refunded'
  | 'externalId';

/** Plain data, which a caller may correct before reading the people. */
export interface Mapping {
  /** People start below this line of the file. */
  headerLine: number;
  /** From 0. */
  columns: Partial<Record<Field, number>>;
  /** Columns that the caller reads by itself. */
  readElsewhere?: number[];
}
