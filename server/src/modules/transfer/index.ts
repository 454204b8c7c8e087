export { guessMapping } from './columns/guess-mapping.js';
export { readPeople } from './people/read-people.js';
export type { Ambiguity, Choices } from './people/reading.js';
