import { z } from 'zod';
import { LIMITS } from '../../../kernel/limits.js';
import { optionalText } from '../../../kernel/validation.js';
import {
  characterFields,
  documentFields,
  entryFields,
  factionFields,
  intrigueFields,
  phaseFields,
  relationshipFields,
  type Story,
  universeFields,
} from '../../story/index.js';
import { fieldsIn, id, isGenerated, listOf } from './schema-parts.js';

const link = id.nullable();

/** Formats 1 and 2 do not say. */
const casting = z.boolean().default(false);

const universe = universeFields.extend({ isGenerated }).strict();

const ITEMS = {
  characters: characterFields
    .omit({ writerId: true })
    .extend({ id, isGenerated, portraitId: link, isRequired: casting, isForAdults: casting })
    .strict(),
  factions: factionFields.omit({ members: true }).extend({ id, isGenerated }).strict(),
  memberships: z.strictObject({ factionId: id, characterId: id, isSecret: z.boolean() }),
  relationships: relationshipFields.extend({ id, isGenerated, characterAId: id, characterBId: id }).strict(),
  intrigues: intrigueFields.omit({ parts: true }).extend({ id, isGenerated }).strict(),
  parts: z.strictObject({ intrigueId: id, characterId: id, text: optionalText('Le texte du personnage') }),
  entries: entryFields.extend({ id, isGenerated }).strict(),
  phases: phaseFields.omit({ excusedIds: true }).extend({ id, isGenerated, placeId: link }).strict(),
  appearances: z.strictObject({ phaseId: id, characterId: id }),
  documents: documentFields
    .extend({
      id,
      holderId: link,
      placeId: link,
      tierIds: z.array(id),
      factionIds: z.array(id),
      characterIds: z.array(id),
    })
    .strict(),
  files: z.strictObject({
    id,
    name: z.string().max(2 * LIMITS.titleLength),
    characterId: link,
    factionId: link,
    documentId: link.default(null),
  }),
};

export const storySchema = z.strictObject({
  universe,
  characters: listOf(ITEMS.characters, LIMITS.charactersPerEvent, 'personnages'),
  factions: listOf(ITEMS.factions, LIMITS.factionsPerEvent, 'factions'),
  memberships: z.array(ITEMS.memberships),
  relationships: listOf(ITEMS.relationships, LIMITS.relationshipsPerEvent, 'relations'),
  intrigues: listOf(ITEMS.intrigues, LIMITS.intriguesPerEvent, 'intrigues'),
  parts: z.array(ITEMS.parts),
  entries: listOf(ITEMS.entries, LIMITS.storyEntriesPerEvent, 'éléments de scénario et d’organisation'),
  phases: listOf(ITEMS.phases, LIMITS.phasesPerEvent, 'phases'),
  appearances: z.array(ITEMS.appearances),
  documents: listOf(ITEMS.documents, LIMITS.documentsPerEvent, 'documents').default([]),
  files: listOf(ITEMS.files, LIMITS.storyFilesPerEvent, 'images et pièces jointes'),
});
export type ArchivedStory = z.output<typeof storySchema>;

export function describeStory(story: Story): object {
  const lists = (Object.keys(ITEMS) as (keyof typeof ITEMS)[]).map((name): [string, object[]] => [
    name,
    story[name].map(fieldsIn(ITEMS[name])),
  ]);
  return { universe: fieldsIn(universe)(story.universe), ...Object.fromEntries(lists) };
}
