import { displayNameOf, User } from '../modules/accounts/index.js';
import { saveWishes, updateCasting } from '../modules/casting/index.js';
import { findCharacters, updateCharacter } from '../modules/story/index.js';
import type { People } from './people.js';
import type { Stage } from './stage.js';

/** By player, the places of their choices in the list of characters. The last two are on the waiting list. */
const CHOICES = [
  [0, 3, 5],
  [3, 1, 0],
  [2, 0, 7],
  [3, 0, 4],
  [0, 4, 9],
  [5, 3, 2],
  [3, 2, 6],
  [7, 0, 1],
  [0, 8, 3],
  [9, 5, 4],
  [2, 10, 0],
  [3, 7, 11],
  [4, 1, 8],
  [6, 0, 2],
];

/** The wishes behind the cast of « Le Dernier Feu de Kerlouarn », whose main characters must be played. */
export async function stageWishes(
  stage: Stage,
  people: People,
  eventId: string,
  registrationIds: string[],
): Promise<void> {
  const team = await stage.as(people.organizer, -7);
  const characters = await findCharacters(team, 'eventId', [eventId]);
  for (const { id, importance } of characters)
    if (importance === 'MAIN') await updateCharacter(team, id, { isRequired: true });
  const nameOf = async (index: number): Promise<string> =>
    displayNameOf(await team.db.findOneByOrFail(User, { id: people.players[index] }));
  const friends = new Map([
    [1, await nameOf(2)],
    [4, await nameOf(7)],
  ]);

  await updateCasting(team, eventId, {
    areWishesOpen: true,
    themes: ['Deuil', 'Guerre', 'Religion', 'Romance', 'Suicide'],
  });
  for (const [index, registrationId] of registrationIds.entries()) {
    const choiceIds = (CHOICES[index] ?? []).flatMap((place) => characters[place]?.id ?? []);
    const friend = friends.get(index);
    const tx = await stage.as(people.players[index] ?? null, -7);
    await saveWishes(tx, registrationId, { choiceIds, friends: friend ? [friend] : [] });
  }
  await updateCasting(team, eventId, { areWishesOpen: false });
}
