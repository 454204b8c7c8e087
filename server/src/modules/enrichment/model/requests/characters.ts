import { z } from 'zod';
import { GENDERS } from '../../game/fields.js';
import type { Game } from '../../game/game.js';
import { hasNamesake } from '../../game/references.js';
import { type Draft, linkKey } from '../../game/rows.js';
import type { StepOf } from '../../plan/step.js';
import type { Labels } from '../labels.js';
import type { ReplyReader } from '../reply-reader.js';
import { assignIds, type ModelRequest, oneOf, request, text, texts } from './request.js';

function membership(factionId: string | null, characterId: string, isSecret: boolean): Draft[] {
  if (!factionId) return [];
  return [
    {
      kind: 'MEMBERSHIP',
      key: linkKey(factionId, characterId),
      values: { factionId, characterId, isSecret },
    },
  ];
}

/** The reply's row for each id asked for. Any other is dropped: the step may change nothing else. */
function rowsFor<Row extends { ref: string }>(
  kind: 'CHARACTER' | 'FACTION',
  ids: string[],
  rows: Row[],
  reader: ReplyReader,
  labels: Labels,
): [id: string, row: Row][] {
  const given = new Map(rows.map((row) => [reader.id(kind, row.ref), row]));
  for (const id of ids) if (!given.has(id)) reader.faults.add(`Il manque ${labels.of(id)}.`);
  return [...given].filter(([id]) => ids.includes(id));
}

export function askFactions({ ids }: StepOf<'FACTIONS'>): ModelRequest {
  const faction = z.object({ name: text('Le nom'), description: text('Ce que tout le monde en sait') });
  return request({
    variables: { nombre: String(ids.length) },
    units: ids.length,
    schema: z.object({ factions: z.array(faction) }),
    read: ({ factions }, reader) =>
      assignIds(ids, factions, reader).map(([key, { name, description }]) => ({
        kind: 'FACTION',
        key,
        values: {
          name: reader.line(name),
          description: reader.story(description),
          membersText: null,
          isPublic: true,
        },
      })),
  });
}

export function askFactionGoals({ ids }: StepOf<'FACTION_GOALS'>, labels: Labels): ModelRequest {
  const goal = z.object({ ref: text('La faction : F1…'), membersText: text('Le texte de ses membres') });
  return request({
    variables: { factions: labels.list(ids) },
    units: ids.length,
    focusIds: ids,
    schema: z.object({ goals: z.array(goal) }),
    read: ({ goals }, reader) =>
      rowsFor('FACTION', ids, goals, reader, labels).map(([key, { membersText }]) => ({
        kind: 'FACTION',
        key,
        values: { membersText: reader.story(membersText) },
      })),
  });
}

/** The prompt may not list the hidden characters of `game`, so each newcomer comes with a spare name. */
export function askCast({ ids, mainCount, nonPlayerIds }: StepOf<'CAST'>, game: Game): ModelRequest {
  const character = z.object({
    name: text('Un nom que personne d’autre ne porte'),
    spareName: text('Un autre nom, au cas où le premier serait pris'),
    gender: oneOf(GENDERS),
    description: text('Ce que tout le monde en sait, sans le nommer : un nouveau n’a pas de référence'),
    costume: text('Son costume, en une phrase'),
    faction: z.string().nullable().describe('Sa faction : F1…, ou null'),
  });
  return request({
    variables: { nombre: String(ids.length), principaux: String(mainCount) },
    units: ids.length,
    schema: z.object({ characters: z.array(character).describe('Les principaux d’abord') }),
    read: ({ characters }, reader) =>
      assignIds(ids, characters, reader).flatMap(([key, one], index): Draft[] => [
        {
          kind: 'CHARACTER',
          key,
          values: {
            name: reader.line(hasNamesake(game, { kind: 'CHARACTER', key }, one) ? one.spareName : one.name),
            gender: one.gender,
            description: reader.story(one.description),
            costume: reader.story(one.costume),
            importance: index < mainCount ? 'MAIN' : 'SECONDARY',
            kind: nonPlayerIds?.includes(key) ? 'NON_PLAYER' : 'PLAYER',
            ...{ isPublic: false, background: null, motivations: [], secrets: [] },
          },
        },
        ...membership(reader.optionalId('FACTION', one.faction), key, false),
      ]),
  });
}

export function askBackstories({ ids }: StepOf<'BACKSTORIES'>, labels: Labels): ModelRequest {
  const backstory = z.object({
    ref: text('Le personnage : P1…'),
    background: text('Son histoire personnelle'),
    motivations: texts('Ses motivations'),
    secrets: texts('Ses secrets'),
    faction: z.string().nullable().describe('S’il n’en a pas, ou s’il en sert une autre : F1…, sinon null'),
    isSecretMember: z.boolean().describe('S’il cache cette appartenance'),
  });
  return request({
    variables: { personnages: labels.list(ids) },
    units: ids.length,
    focusIds: ids,
    schema: z.object({ backstories: z.array(backstory) }),
    read: ({ backstories }, reader) =>
      rowsFor('CHARACTER', ids, backstories, reader, labels).flatMap(([key, one]): Draft[] => [
        {
          kind: 'CHARACTER',
          key,
          values: {
            background: reader.story(one.background),
            motivations: reader.stories(one.motivations),
            secrets: reader.stories(one.secrets),
          },
        },
        ...membership(reader.optionalId('FACTION', one.faction), key, one.isSecretMember),
      ]),
  });
}
