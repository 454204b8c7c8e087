import { Field, ID, ObjectType } from 'type-graphql';
import { fold } from '../../../kernel/french.js';
import type { Story } from '../story.js';
import { resolverOf } from './resolve-texts.js';
import { sentencesOf } from './sentences.js';
import { writtenItems } from './story-texts.js';

const MOST_HITS = 50;
const EXCERPT_LENGTH = 300;

@ObjectType()
export class StoryHit {
  @Field(() => String) title!: string;
  @Field(() => String) label!: string;
  @Field(() => String) excerpt!: string;
  @Field(() => String) path!: string;
  @Field(() => ID, { nullable: true }) characterId?: string | undefined;
}

/** Names come first. Texts are searched as they read, so a mention is found under its current name. */
export function searchStory(story: Story, text: string): StoryHit[] {
  const wanted = fold(text);
  if (wanted.length < 2) return [];
  const matches = (candidate: string): boolean => fold(candidate).includes(wanted);
  const resolve = resolverOf(story);
  const items = writtenItems(story);
  const cast = new Set(story.characters.map(({ id }) => id));
  const hits: StoryHit[] = items
    .filter(({ title }) => matches(title))
    .map(({ id, title, path }) => ({
      title,
      path,
      label: 'Nom',
      excerpt: title,
      characterId: cast.has(id) ? id : undefined,
    }));

  for (const { title, texts } of items) {
    if (hits.length >= MOST_HITS) break;
    for (const { label, path, text: source, subjectId } of texts) {
      const sentences = sentencesOf(resolve(source, subjectId));
      if (!matches(sentences.join(' '))) continue;
      const excerpt = sentences.find(matches) ?? sentences.join(' ');
      hits.push({
        title,
        path,
        label,
        characterId: subjectId,
        excerpt: Array.from(excerpt).slice(0, EXCERPT_LENGTH).join(''),
      });
    }
  }
  return hits.slice(0, MOST_HITS);
}
