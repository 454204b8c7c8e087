import { quoted } from '../../../kernel/french.js';
import { groupBy } from '../../../kernel/group-by.js';
import { characters } from '../characters/character.entity.js';
import { UNIVERSE_TEXTS } from '../content/universe.entity.js';
import { entries } from '../content/story-entry.entity.js';
import { documents } from '../documents/document.entity.js';
import { factions } from '../factions/faction.entity.js';
import { intrigues, partTexts } from '../intrigues/intrigue.entity.js';
import { relationships } from '../relationships/relationship.entity.js';
import { pathToField, storyPaths } from '../story-paths.js';
import type { Story } from '../story.js';
import { phases } from '../timeline/game-phase.entity.js';
import { labelOfField, type Texts, textsOf } from './text-fields.js';

interface Audience {
  /** The character that its marks agree with. */
  subjectId?: string;
  /** The characters whose sheets it flows into. */
  readerIds?: string[];
  /** `LATER` is written for everyone, though its item is not public yet. */
  published?: 'NOW' | 'LATER';
}

export interface StoryText extends Audience {
  field: string;
  label: string;
  text: string;
  path: string;
}

export interface WrittenItem {
  id: string;
  title: string;
  path: string;
  texts: StoryText[];
}

/** Every item of a story with its long texts, for whatever reads them all: the checker and the search. */
export function writtenItems(story: Story): WrittenItem[] {
  const paths = storyPaths(story.universe.eventId);
  const names = new Map(story.characters.map(({ id, name }) => [id, name]));
  const parts = groupBy(story.parts, ({ intrigueId }) => intrigueId);
  const members = groupBy(story.memberships, ({ factionId }) => factionId);
  const ownedBy = (id: string): Audience => ({ subjectId: id, readerIds: [id] });
  const published = (isPublic: boolean): Audience => ({ published: isPublic ? 'NOW' : 'LATER' });

  function item(
    id: string,
    title: string,
    path: string,
    texts: Texts,
    audienceOf: (field: string) => Audience = () => ({}),
  ): WrittenItem {
    const describe = ([field, text]: [string, string]): StoryText => ({
      field,
      text,
      path: pathToField(path, field),
      label: labelOfField(field, (characterId) => names.get(characterId)),
      ...audienceOf(field),
    });
    return { id, title, path, texts: [...texts].map(describe) };
  }

  return [
    item(story.universe.eventId, 'Univers', paths.universe, textsOf(story.universe, UNIVERSE_TEXTS), () =>
      published(true),
    ),
    ...story.characters.map((one) =>
      item(one.id, one.name, paths.character(one.id), characters.textsOf(one), (field) =>
        field === 'masterNotes'
          ? { subjectId: one.id }
          : { ...ownedBy(one.id), ...(field === 'description' && published(one.isPublic)) },
      ),
    ),
    ...story.factions.map((one) =>
      item(one.id, one.name, paths.faction(one.id), factions.textsOf(one), (field) => ({
        readerIds: members.get(one.id)?.map(({ characterId }) => characterId),
        ...(field === 'description' && one.isPublic && published(true)),
      })),
    ),
    ...story.relationships.map((one) =>
      item(
        one.id,
        `${names.get(one.characterAId) ?? ''} ↔ ${names.get(one.characterBId) ?? ''}`,
        paths.relationship(one.id),
        relationships.textsOf(one),
        (field) =>
          field === 'description' ? {} : ownedBy(field === 'textA' ? one.characterAId : one.characterBId),
      ),
    ),
    ...story.intrigues.map((one) =>
      item(
        one.id,
        one.title,
        paths.intrigue(one.id),
        new Map([...intrigues.textsOf(one), ...partTexts(parts.get(one.id) ?? [])]),
        (field) => (field.startsWith('parts.') ? ownedBy(field.slice('parts.'.length)) : {}),
      ),
    ),
    ...story.entries.map((one) => item(one.id, one.title, paths.entry(one), entries.textsOf(one))),
    ...story.phases.map((one) => item(one.id, one.title, paths.phase(one.id), phases.textsOf(one))),
    // Sharing a secret is what a document is for, unless anyone can read it.
    ...story.documents.map((one) =>
      item(one.id, one.title, paths.document(one.id), documents.textsOf(one), (field) =>
        field === 'text' && one.audience === 'EVERYONE' && !one.isHeldBack ? published(true) : {},
      ),
    ),
  ];
}

/** To follow « dans ». */
export function placeOf({ title }: WrittenItem, { label }: StoryText): string {
  return `${quoted(title)} (${label})`;
}
