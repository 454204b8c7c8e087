import { BLANK_PERSON } from './add-values';

const ADDRESS = /[^\s<>(),;:"|]*@[^\s<>(),;"|]*/g;

function readPerson(entry: string): typeof BLANK_PERSON {
  const email = entry.match(ADDRESS)?.[0].replace(/\.$/, '') ?? '';
  const cells = entry
    .replace(ADDRESS, '')
    .replace(/^\s*(\d+[.)]|[-–•*])\s/, '')
    .split(/[\t,;|]/)
    .map((cell) =>
      cell
        .replace(/mailto:|[<>():"]|\s[-–](?=\s|$)/g, ' ')
        .replace(/\s+/g, ' ')
        .trim(),
    )
    .filter(Boolean);
  // Columns tell a compound first name from a compound last name, which spaces cannot.
  const [firstName = '', ...rest] = cells.length > 1 ? cells : (cells[0]?.split(' ') ?? []);
  return { ...BLANK_PERSON, firstName, lastName: rest.join(' '), email };
}

/** One person per line, or per address in a mail's header. What is missing stays empty, for the form to ask. */
export function readPeople(text: string): (typeof BLANK_PERSON)[] {
  return text
    .split('\n')
    .flatMap((line) =>
      (line.match(ADDRESS)?.length ?? 0) > 1 ? line.replace(ADDRESS, '$&\n').split('\n') : line,
    )
    .map(readPerson)
    .filter(({ firstName, email }) => firstName || email);
}
