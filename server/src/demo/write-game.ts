import type { Transaction } from '../kernel/context.js';
import { createMessageTemplate, createReminder } from '../modules/communications/index.js';
import {
  assignCharacter,
  createCharacter,
  createDocument,
  createFaction,
  createGamePhase,
  createIntrigue,
  createRelationship,
  createStoryEntry,
  publishSheets,
  setWhoIsWhoOpen,
  storeStoryFile,
  updateCharacter,
  updateUniverse,
} from '../modules/story/index.js';
import { CHARACTERS } from './content/lighthouse/characters/index.js';
import { DOCUMENTS, REVEALS } from './content/lighthouse/documents.js';
import { FACTIONS } from './content/lighthouse/factions.js';
import { INTRIGUES } from './content/lighthouse/intrigues/index.js';
import { EQUIPMENT, PLACES, REQUIREMENTS } from './content/lighthouse/logistics.js';
import { REMINDERS, TEMPLATES } from './content/lighthouse/messages.js';
import { CLUES, OBJECTS } from './content/lighthouse/props.js';
import { OPEN_RELATIONSHIPS, SECRET_RELATIONSHIPS } from './content/lighthouse/relationships.js';
import { KEY_EVENTS, TWISTS } from './content/lighthouse/scenario.js';
import { TIMELINE } from './content/lighthouse/timeline.js';
import { UNIVERSE } from './content/lighthouse/universe.js';
import { drawIslandMap } from './island-map.js';
import { linkMentions, type Mentioned } from './link-mentions.js';
import { drawPortrait } from './portrait.js';

interface Desk {
  tx: Transaction;
  eventId: string;
  idOf: (key: string) => string;
  factionIds: Map<string, string>;
  placeIds: Map<string, string>;
  link: <Content>(content: Content) => Content;
}

async function writeCharacters(
  { tx, eventId, idOf, link }: Desk,
  writerId: string,
  registrationIds: string[],
): Promise<void> {
  for (const [index, [key, { emblem, playedAs, ...fields }]] of Object.entries(CHARACTERS).entries()) {
    const bytes = await drawPortrait(emblem, index);
    const portraitId = await storeStoryFile(tx, eventId, {
      name: `${key}.jpg`,
      contentType: 'image/jpeg',
      bytes,
    });
    await updateCharacter(tx, idOf(key), { ...link(fields), writerId, portraitId });
    await assignCharacter(tx, idOf(key), registrationIds[index] ?? null, playedAs);
  }
}

async function writeTies({ tx, eventId, idOf, link, factionIds }: Desk): Promise<void> {
  for (const { members, secretMembers = [], ...faction } of link(FACTIONS)) {
    const all = [...members, ...secretMembers].map((key) => ({
      characterId: idOf(key),
      isSecret: secretMembers.includes(key),
    }));
    factionIds.set(faction.name, (await createFaction(tx, eventId, { ...faction, members: all })).id);
  }
  for (const relationship of [...OPEN_RELATIONSHIPS, ...SECRET_RELATIONSHIPS]) {
    const [a, b, type, textA, textB] = link(relationship);
    const isSecret = SECRET_RELATIONSHIPS.includes(relationship);
    await createRelationship(tx, eventId, {
      characterAId: idOf(a),
      characterBId: idOf(b),
      type,
      isSecret,
      textA,
      textB,
    });
  }
}

async function writeScenario({ tx, eventId, idOf, link }: Desk): Promise<void> {
  await updateUniverse(tx, eventId, link(UNIVERSE));
  for (const { texts, ...intrigue } of link(INTRIGUES)) {
    const parts = Object.entries(texts).map(([key, text]) => ({ characterId: idOf(key), text }));
    await createIntrigue(tx, eventId, { ...intrigue, parts });
  }
  for (const [kind, entries] of [
    ['KEY_EVENT', KEY_EVENTS],
    ['TWIST', TWISTS],
    ['EQUIPMENT', EQUIPMENT],
    ['REQUIREMENT', REQUIREMENTS],
  ] as const) {
    for (const entry of link(entries)) await createStoryEntry(tx, eventId, { ...entry, kind });
  }
}

async function planEvening({ tx, eventId, idOf, link, placeIds }: Desk): Promise<void> {
  for (const [key, place] of Object.entries(link(PLACES))) {
    placeIds.set(key, (await createStoryEntry(tx, eventId, { ...place, kind: 'PLACE' })).id);
  }
  for (const { place, cast, ...phase } of link(TIMELINE)) {
    const characterIds = (cast === 'everyone' ? Object.keys(CHARACTERS) : cast).map(idOf);
    await createGamePhase(tx, eventId, { ...phase, placeId: placeIds.get(place), characterIds });
  }
  for (const template of link(TEMPLATES)) await createMessageTemplate(tx, eventId, template);
  for (const reminder of link(REMINDERS)) await createReminder(tx, eventId, reminder);
}

async function writeDocuments({ tx, eventId, idOf, link, factionIds, placeIds }: Desk): Promise<void> {
  for (const [documents, common] of [
    [DOCUMENTS, {}],
    [OBJECTS, { kind: 'OBJECT' }],
    [CLUES, { kind: 'CLUE' }],
    [REVEALS, { isHeldBack: true }],
  ] as const) {
    for (const { readers, faction, holder, place, hasMap, ...fields } of link(documents)) {
      const { id: documentId } = await createDocument(tx, eventId, {
        ...{ ...common, ...fields, characterIds: readers?.map(idOf) },
        factionIds: faction ? [factionIds.get(faction) ?? faction] : [],
        holderId: holder && idOf(holder),
        placeId: place && placeIds.get(place),
      });
      if (!hasMap) continue;
      const map = { name: 'Plan de Kerlouarn.jpg', contentType: 'image/jpeg', bytes: await drawIslandMap() };
      await storeStoryFile(tx, eventId, map, { documentId });
    }
  }
}

/** Writes, casts and publishes « Le Dernier Feu de Kerlouarn ». */
export async function writeGame(
  tx: Transaction,
  eventId: string,
  writerId: string,
  registrationIds: string[],
): Promise<void> {
  // Names come first, because the texts mention each other's characters by id.
  const cast = new Map<string, Mentioned>();
  for (const [key, { name }] of Object.entries(CHARACTERS)) {
    cast.set(key, await createCharacter(tx, eventId, { name, isPublic: true }));
  }
  const desk: Desk = {
    tx,
    eventId,
    idOf: (key) => cast.get(key)?.id ?? key,
    factionIds: new Map(),
    placeIds: new Map(),
    link: (content) => linkMentions(content, cast),
  };
  await writeCharacters(desk, writerId, registrationIds);
  await writeTies(desk);
  await writeScenario(desk);
  await planEvening(desk);
  await writeDocuments(desk);
  await publishSheets(tx, eventId);
  await setWhoIsWhoOpen(tx, eventId, true);
}
