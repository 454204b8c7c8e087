import { fold } from '../../../shared/format/text';
import { BLANK_PERSON } from './add-values';

type Person = typeof BLANK_PERSON;

const ADDRESS = /[^\s<>(),;:"|]*@[^\s<>(),;"|]*/g;
const PHONE = /(?:\+|\b0)\d[\d .-]{7,}\d/;
const CELL_BREAK = /[\t,;|]/;

const addressesIn = (text: string): string[] => text.match(ADDRESS) ?? [];
const isInCapitals = (text: string): boolean => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);

/** Null for a line that is not a table's header. */
function readHeader(line: string): { lastNameFirst: boolean } | null {
  const titles = line.split(CELL_BREAK).map((cell) => fold(cell).trim());
  const last = titles.findIndex((title) => /^noms?\b/.test(title));
  const first = titles.findIndex((title) => /^prenoms?\b/.test(title));
  return last < 0 && first < 0 ? null : { lastNameFirst: last >= 0 && last < first };
}

/** A mail's header holds several people. A table's row is one, whatever its addresses. */
function splitEntries(line: string): string[] {
  const [first, second] = addressesIn(line);
  if (!first || !second || line.includes('\t')) return [line];
  return line.replace(ADDRESS, line.trim().startsWith(first) ? '\n$&' : '$&\n').split('\n');
}

function readName(text: string, lastNameFirst: boolean): [first: string, last: string] {
  const cells = text
    .split(CELL_BREAK)
    .map((cell) =>
      cell
        .replace(/mailto:|[<>():"]|\s[-–](?=\s|$)/g, ' ')
        .replace(/\s+/g, ' ')
        .trim(),
    )
    .filter((cell) => /\p{L}/u.test(cell));
  // Columns tell a compound first name from a compound last name, which spaces cannot.
  const parts = cells.length > 1 ? cells.slice(0, 2) : (cells[0]?.split(' ') ?? []);
  const capitals = parts.filter(isInCapitals);
  if (capitals.length > 0 && capitals.length < parts.length)
    return [parts.filter((part) => !isInCapitals(part)).join(' '), capitals.join(' ')];
  const [first = '', ...rest] = parts;
  const isReversed = cells.length > 1 && (lastNameFirst || /"[^"]+,[^"]+"/.test(text));
  return isReversed ? [rest.join(' '), first] : [first, rest.join(' ')];
}

function readPerson(entry: string, lastNameFirst: boolean): Person {
  const email = addressesIn(entry)[0]?.replace(/\.$/, '') ?? '';
  const rest = entry.replace(ADDRESS, '').replace(/^\s*(\d+[.)]|[-–•*])\s/, '');
  const [firstName, lastName] = readName(rest.replace(PHONE, ''), lastNameFirst);
  return { ...BLANK_PERSON, firstName, lastName, email, phone: PHONE.exec(rest)?.[0] ?? '' };
}

/** One person per line, or per address in a mail's header. What is missing stays empty, for the form to ask. */
export function readPeople(text: string): Person[] {
  const lines = text.trim().split('\n');
  const header = readHeader(lines[0] ?? '');
  return lines
    .slice(header ? 1 : 0)
    .flatMap(splitEntries)
    .map((entry) => readPerson(entry, header?.lastNameFirst ?? false))
    .filter(({ firstName, email }) => firstName || email);
}
