import { isDeepStrictEqual } from 'node:util';
import { alphabetically } from '../../../kernel/french.js';
import { groupBy } from '../../../kernel/group-by.js';
import type { Gender } from '../characters/character.entity.js';
import { holderOf } from '../files/story-file.entity.js';
import { sidesOf } from '../relationships/relationship.entity.js';
import type { Story } from '../story.js';
import { resolverOf } from '../text/resolve-texts.js';
import type { Sheet, SheetStage } from './sheet.entity.js';

const CONTENT_FIELDS = [
  'stage',
  'name',
  'portraitId',
  'description',
  'contentTags',
  'costume',
  'background',
  'motivations',
  'secrets',
  'intrigueTexts',
  'factions',
  'relationships',
  'attachments',
] as const;

export type SheetContent = Pick<Sheet, (typeof CONTENT_FIELDS)[number]>;
export type SheetStatus = 'UNPUBLISHED' | 'OUTDATED' | 'PUBLISHED';

/** Gives a character's sheet as it would be published now: by default whole, and in the gender played. */
export type Composer = (
  characterId: string,
  options?: { stage?: SheetStage; gender?: Gender | null },
) => SheetContent | undefined;

/** What a player needs to sew. */
export function teaserOf({
  name,
  portraitId,
  description,
  contentTags,
  costume,
  factions,
}: SheetContent): SheetContent {
  return {
    stage: 'TEASER',
    name,
    portraitId,
    description,
    contentTags,
    costume,
    factions: factions
      .filter(({ isSecret }) => !isSecret)
      .map((one) => ({
        name: one.name,
        description: one.description,
        membersText: null,
        isSecret: false,
        fellows: [],
      })),
    background: null,
    motivations: [],
    secrets: [],
    intrigueTexts: [],
    relationships: [],
    attachments: [],
  };
}

/** The one place that decides what a player is told. Nothing is copied unless it is named here. */
export function composerOf(story: Story): Composer {
  const characters = new Map(story.characters.map((character) => [character.id, character]));
  const parts = groupBy(story.parts, ({ characterId }) => characterId);
  const members = groupBy(story.memberships, ({ factionId }) => factionId);
  const sides = groupBy(story.relationships.flatMap(sidesOf), ({ characterId }) => characterId);
  const files = groupBy(story.files, holderOf);
  const nameOf = (id: string): string => characters.get(id)?.name ?? '';
  const resolve = resolverOf(story);

  return (id, { stage = 'FULL', gender } = {}) => {
    const character = characters.get(id);
    if (!character) return undefined;
    const read = (text: string): string => resolve(text, id, gender ?? undefined);
    const readOptional = (text: string | null): string | null => text && read(text);
    const factions = story.factions.flatMap((faction) => {
      const all = members.get(faction.id) ?? [];
      const own = all.find(({ characterId }) => characterId === id);
      return own ? { faction, own, fellows: all.filter((member) => member !== own && !member.isSecret) } : [];
    });
    const content: SheetContent = {
      stage: 'FULL',
      name: character.name,
      portraitId: character.portraitId,
      description: readOptional(character.description),
      contentTags: character.contentTags,
      costume: readOptional(character.costume),
      background: readOptional(character.background),
      motivations: character.motivations.map(read),
      secrets: character.secrets.map(read),
      intrigueTexts: (parts.get(id) ?? []).flatMap(({ text }) => readOptional(text) ?? []),
      factions: factions.map(({ faction, own, fellows }) => ({
        name: faction.name,
        description: readOptional(faction.description),
        membersText: readOptional(faction.membersText),
        isSecret: own.isSecret,
        // By name, so that the team's own order outdates no sheet.
        fellows: fellows.map(({ characterId }) => nameOf(characterId)).sort(alphabetically),
      })),
      // Not the type: a false friend is an ENEMY to the team only.
      relationships: (sides.get(id) ?? []).flatMap(({ otherId, text }) =>
        text ? { name: nameOf(otherId), text: read(text) } : [],
      ),
      attachments: [id, ...factions.map(({ faction }) => faction.id)]
        .flatMap((holderId) => files.get(holderId) ?? [])
        .map((file) => ({ id: file.id, name: file.name, contentType: file.contentType, size: file.size })),
    };
    return stage === 'TEASER' ? teaserOf(content) : content;
  };
}

export function sheetStatusOf(
  published: SheetContent | undefined,
  current: SheetContent | undefined,
): SheetStatus {
  if (!published || !current) return 'UNPUBLISHED';
  return CONTENT_FIELDS.every((field) => isDeepStrictEqual(published[field], current[field]))
    ? 'PUBLISHED'
    : 'OUTDATED';
}
