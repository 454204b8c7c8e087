import { hasTeamRights } from '../../../kernel/access.js';
import type { Context } from '../../../kernel/context.js';
import { quoted, typeset } from '../../../kernel/french.js';
import { LIMITS } from '../../../kernel/limits.js';
import { formatAmount } from '../../../kernel/money.js';
import type { Grid } from '../../../kernel/ports.js';
import type { PersonInput } from '../../participants/index.js';
import { toInternational } from '../../people/index.js';
import { answerFault } from '../../questionnaires/index.js';
import type { Registration } from '../../registrations/index.js';
import { guessMapping } from '../columns/guess-mapping.js';
import type { Mapping } from '../columns/mapping.js';
import { NO_NAMES, namesPeople, readPeople } from '../people/read-people.js';
import type { Choices, Reading } from '../people/reading.js';
import { warningAt } from '../text.js';
import { describeLayout } from './describe-layout.js';
import { openImportFile } from './import-file.js';
import { FIELDS, type ImportArgs, type ImportSettings } from './import.inputs.js';
import type { ImportNote, ImportPreview } from './import.types.js';
import { type FileAnswer, readAnswers } from './read-answers.js';

const STATUSES = {
  Confirmed: 'CONFIRMED',
  Pending: 'PENDING',
  'Waiting List': 'WAITING_LIST',
  Cancelled: 'CANCELLED',
} as const;
const NO_MONEY = 'Les paiements ne sont pas importés : l’argent ne fait pas partie de vos domaines.';

/** One person of the file, in the product's own terms. */
export interface Entry extends Required<PersonInput> {
  line: number;
  tierName: string;
  status: Registration['status'];
  priceCents: number | null;
  /** Null when the file does not say, or when the viewer may not enter it. */
  paidCents: number | null;
  /** The same, for pricing a new tier. */
  statedCents: number;
  externalId: string | null;
  answers: FileAnswer[];
}

/** All that a preview says without looking at the event. */
export interface FileReading {
  entries: Entry[];
  refusal: string | null;
  shown: Pick<
    ImportPreview,
    | 'fileName'
    | 'headerLine'
    | 'firstLines'
    | 'columns'
    | 'dateOrder'
    | 'decimalMark'
    | 'dateDoubts'
    | 'amountDoubts'
    | 'warnings'
  >;
}

function mappingOf(grid: Grid, { headerLine, columns, answers }: ImportSettings): Mapping {
  const guess = guessMapping(
    headerLine == null ? grid : { ...grid, rows: grid.rows.filter(({ line }) => line === headerLine) },
  );
  return {
    headerLine: headerLine ?? guess.headerLine,
    readElsewhere: answers?.map(({ index }) => index),
    columns: columns
      ? Object.fromEntries(columns.map(({ field, index }) => [FIELDS[field], index]))
      : guess.columns,
  };
}

function entriesOf(
  { entries }: Reading,
  readsMoney: boolean,
  answersOn: (line: number) => FileAnswer[],
): Entry[] {
  return entries.map(({ line, priceCents, person }) => ({
    ...person,
    line,
    firstName: person.firstName?.replace(/\s+/g, ' ') ?? '',
    lastName: person.lastName?.replace(/\s+/g, ' ') ?? '',
    phone: person.phone && (toInternational(person.phone) ?? null),
    tierName: person.tier?.replace(/\s+/g, ' ') ?? '',
    status: STATUSES[person.status],
    answers: answersOn(line),
    priceCents,
    statedCents: person.paidCents ?? 0,
    paidCents: readsMoney ? person.paidCents : null,
  }));
}

function faultIn(entries: Entry[]): string | null {
  if (entries.length === 0) return 'Aucun participant ne figure sous la ligne d’en-tête.';
  for (const { line, firstName, lastName, tierName, priceCents, statedCents, answers } of entries) {
    for (const { question, text } of answers) {
      const fault = answerFault(question, text);
      if (fault) return `Ligne ${line}, ${quoted(question.label)}\u00a0: ${fault}`;
    }
    const cents = Math.max(priceCents ?? 0, statedCents);
    if (cents > LIMITS.amountCents)
      return warningAt(
        line,
        formatAmount(cents),
        `un montant est limité à ${formatAmount(LIMITS.amountCents)}`,
      ).message;
    const unfit = [firstName, lastName, tierName].find(
      (text) => text.length > LIMITS.titleLength || /\p{Cc}|\p{Cs}/u.test(text),
    );
    if (unfit)
      return warningAt(
        line,
        unfit,
        `ce texte dépasse ${LIMITS.titleLength} caractères, ou en contient d’illisibles`,
      ).message;
  }
  return null;
}

/** Call it outside a transaction. */
export async function readImport(ctx: Context, args: ImportArgs): Promise<FileReading> {
  const { eventId, fileId, settings } = args;
  const { name, grid } = await openImportFile(ctx, eventId, fileId);
  const mapping = mappingOf(grid, settings);
  const given: Partial<Choices> = {
    dateOrder: settings.dateOrder
      ? settings.dateOrder === 'DAY_FIRST'
        ? 'day-first'
        : 'month-first'
      : undefined,
    decimalMark: settings.decimalMark ? (settings.decimalMark === 'COMMA' ? 'comma' : 'point') : undefined,
  };
  const reading: Reading = namesPeople(mapping)
    ? await readPeople(grid, mapping, given, ctx.now.toISOString().slice(0, 10))
    : {
        entries: [],
        warnings: grid.warnings,
        ambiguities: [],
        choices: { dateOrder: 'day-first', decimalMark: 'comma' },
      };

  const readsMoney = hasTeamRights(ctx.viewer, eventId, 'ORGANIZER', 'MONEY');
  const hidesMoney = !readsMoney && (mapping.columns.paid ?? mapping.columns.price) !== undefined;
  const note = ({ line, message }: { line: number | null; message: string }): ImportNote => ({
    line,
    text: message,
  });
  const doubts = (kind: keyof Choices): ImportNote[] =>
    reading.ambiguities.filter(({ choice }) => choice === kind).map(note);
  const [dateDoubts, amountDoubts] = [doubts('dateOrder'), doubts('decimalMark')];
  const entries = entriesOf(reading, readsMoney, await readAnswers(ctx, grid, args));
  const unconfirmed =
    dateDoubts.length > 0
      ? 'Confirmez l’ordre du jour et du mois dans les dates.'
      : amountDoubts.length > 0
        ? 'Confirmez le séparateur décimal des montants.'
        : null;
  return {
    entries,
    refusal: namesPeople(mapping) ? (faultIn(entries) ?? unconfirmed) : typeset(NO_NAMES),
    shown: {
      ...describeLayout(grid, mapping),
      fileName: name,
      dateOrder: reading.choices.dateOrder === 'day-first' ? 'DAY_FIRST' : 'MONTH_FIRST',
      decimalMark: reading.choices.decimalMark === 'comma' ? 'COMMA' : 'POINT',
      dateDoubts,
      amountDoubts,
      warnings: [
        ...(hidesMoney ? [{ line: null, text: typeset(NO_MONEY) }] : []),
        ...reading.warnings.map(note),
      ],
    },
  };
}
