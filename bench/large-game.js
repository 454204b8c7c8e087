import { seeded } from './support/random.js';

export const SIZE = { characters: 300, relationships: 1_500, intrigues: 150, factions: 10 };

const FIRST_NAMES =
  'Anne Brieuc Célestine Denez Éloi Fañch Gaëlle Hervé Iseult Jakez Katell Loïc Maëlle Noël Océane Perig Rozenn Soizic Tangi Yann';
const LAST_NAMES =
  'Abgrall Bihan Cariou Derrien Floc’h Guivarch Hamon Jaouen Kerbrat Lagadec Morvan Nédélec Péron Quéré Riou';
const WORDS =
  'une vieille dette vous lie depuis l’hiver du grand naufrage et nul ne veut en parler le premier car la lettre cachée sous les cendres accuse votre sœur devant toute cette cour où chacun ment pour garder son rang';
const TYPES = ['ALLY', 'ENEMY', 'ROMANTIC', 'FAMILY', 'OTHER'];

const random = seeded(1);
/** @type {(words: string, index: number) => string} */
const nth = (words, index) => words.split(' ').at(index % words.split(' ').length) ?? '';

/** @type {(words: number) => string} In paragraphs of 80 words. */
const prose = (words) =>
  Array.from({ length: words }, (_, index) => nth(WORDS, random(1_000)) + (index % 80 === 79 ? '.\n\n' : ' '))
    .join('')
    .trim();

/**
 * @param {import('./support/api.js').Api} api
 * @returns {Promise<string>} The event's id.
 */
export async function buildLargeGame(api) {
  const { id: eventId = '' } = await api(
    'mutation { createEvent(input: { title: "La Grande Cour" }) { id } }',
    {},
  );
  /** @type {(type: string, input: object) => Promise<string | undefined>} */
  const create = async (type, input) => {
    const query = `mutation ($eventId: ID!, $input: Create${type}Input!) { create${type}(eventId: $eventId, input: $input) { id } }`;
    return (await api(query, { eventId, input })).id;
  };

  /** @type {(string | undefined)[]} */
  const cast = [];
  for (let rank = 0; rank < SIZE.characters; rank++) {
    const character = {
      name: `${nth(FIRST_NAMES, rank)} ${nth(LAST_NAMES, Math.floor(rank / 20))}`,
      description: prose(40),
      background: prose(1_000),
      motivations: [prose(20), prose(20), prose(20)],
      costume: prose(40),
      masterNotes: prose(100),
      secrets: [prose(60), prose(60), prose(60)],
    };
    cast.push(await create('Character', character));
  }

  const houseSize = SIZE.characters / SIZE.factions;
  for (let rank = 0; rank < SIZE.factions; rank++) {
    const members = cast
      .slice(rank * houseSize, (rank + 1) * houseSize)
      .map((characterId) => ({ characterId }));
    const name = `Maison ${nth(LAST_NAMES, rank)}`;
    await create('Faction', { name, description: prose(60), membersText: prose(200), members });
  }

  for (let rank = 0; rank < SIZE.relationships; rank++) {
    const first = random(cast.length);
    // Four in five stay within a circle of neighbours.
    const distance = 1 + random(random(5) > 0 ? 20 : cast.length - 1);
    await create('Relationship', {
      characterAId: cast[first],
      characterBId: cast[(first + distance) % cast.length],
      type: TYPES[random(TYPES.length)],
      isSecret: random(5) === 0,
      description: prose(20),
      textA: prose(50),
      textB: prose(50),
    });
  }

  for (let rank = 0; rank < SIZE.intrigues; rank++) {
    const involved = new Set(Array.from({ length: 8 }, () => cast[random(cast.length)]));
    await create('Intrigue', {
      title: `Le testament des ${nth(LAST_NAMES, rank)}, acte ${rank + 1}`,
      description: prose(150),
      phases: [prose(30), prose(30), prose(30)],
      resolution: prose(80),
      parts: [...involved].map((characterId) => ({ characterId, text: prose(100) })),
    });
  }
  return eventId;
}
