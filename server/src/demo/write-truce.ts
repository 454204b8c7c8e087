import type { Transaction } from '../kernel/context.js';
import {
  assignCharacter,
  createCharacter,
  createGamePhase,
  createStoryEntry,
  publishSheets,
} from '../modules/story/index.js';
import { ROLES, SCENES, SITES } from './content/truce.js';
import { linkMentions, type Mentioned } from './link-mentions.js';

/** Gives « La Trêve des Sept Bannières » its first PNJ, and their programme. */
export async function writeTruce(tx: Transaction, eventId: string, registrationIds: string[]): Promise<void> {
  const cast = new Map<string, Mentioned>();
  for (const [key, { players, ...fields }] of Object.entries(linkMentions(ROLES, cast))) {
    const role = await createCharacter(tx, eventId, {
      ...fields,
      ...{ kind: 'NON_PLAYER', importance: 'SECONDARY', writingStatus: 'DONE' },
    });
    cast.set(key, role);
    for (const number of players)
      await assignCharacter(tx, role.id, registrationIds[number - 1] ?? null, null, true);
  }
  const placeIds = new Map<string, string>();
  for (const [key, title] of Object.entries(SITES))
    placeIds.set(key, (await createStoryEntry(tx, eventId, { title, kind: 'PLACE' })).id);
  for (const { place, cast: keys, ...phase } of linkMentions(SCENES, cast)) {
    const characterIds = keys.map((key) => cast.get(key)?.id ?? key);
    await createGamePhase(tx, eventId, { ...phase, placeId: placeIds.get(place), characterIds });
  }
  await publishSheets(tx, eventId);
}
