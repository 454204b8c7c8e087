import { Field, Int, ObjectType } from 'type-graphql';
import { graphqlEnum } from '../../kernel/graphql-enum.js';
import { type Priority, PriorityEnum } from '../../kernel/priority.js';
import type { Story } from '../story/index.js';

const COMPONENTS_BY_SECTION = {
  UNIVERSE: ['CONTEXT', 'ATMOSPHERE', 'WORLDBUILDING'],
  CHARACTERS: ['MAIN_CHARACTERS', 'RELATIONSHIPS'],
  SCENARIO: ['MAIN_INTRIGUE', 'KEY_EVENTS'],
  ORGANIZATION: ['TIMELINE', 'PLACES'],
  COMMUNICATIONS: ['TEMPLATES'],
} as const;

type Section = keyof typeof COMPONENTS_BY_SECTION;
type Component = (typeof COMPONENTS_BY_SECTION)[Section][number];

const SECTIONS = Object.keys(COMPONENTS_BY_SECTION) as Section[];
const SectionEnum = graphqlEnum('StorySection', SECTIONS);
const ComponentEnum = graphqlEnum('StoryComponent', Object.values(COMPONENTS_BY_SECTION).flat());

@ObjectType()
class SectionCompleteness {
  @Field(() => SectionEnum) section!: Section;
  @Field(() => Int) percent!: number;
  @Field(() => PriorityEnum) priority!: Priority;
  @Field(() => [ComponentEnum]) missing!: Component[];
}

@ObjectType()
export class Completeness {
  @Field(() => Int) overall!: number;
  @Field(() => [SectionCompleteness]) sections!: SectionCompleteness[];
  @Field(() => [SectionCompleteness]) suggestions!: SectionCompleteness[];
  @Field(() => Int) characterDepth!: number;
  @Field(() => Int) scenarioComplexity!: number;
  @Field(() => Int) coherence!: number;
  @Field(() => Int) diversity!: number;
  @Field(() => Int) quality!: number;
}

export type Content = Story & { hasTemplates: boolean; hasReminders: boolean };

function priorityOf(percent: number): Priority {
  if (percent < 50) return 'HIGH';
  return percent < 80 ? 'MEDIUM' : 'LOW';
}

export function completenessOf(content: Content): Completeness {
  const { universe, characters, intrigues, relationships, entries } = content;
  const mainCharacters = characters.filter(({ importance }) => importance === 'MAIN').length;
  const isPresent: Record<Component, boolean> = {
    CONTEXT: universe.context !== null,
    ATMOSPHERE: universe.atmosphere !== null,
    WORLDBUILDING: universe.worldbuilding !== null,
    MAIN_CHARACTERS: mainCharacters > 0,
    RELATIONSHIPS: relationships.length > 0,
    MAIN_INTRIGUE: intrigues.some(({ importance }) => importance === 'MAIN'),
    KEY_EVENTS: entries.some(({ kind }) => kind === 'KEY_EVENT'),
    TIMELINE: content.phases.length > 0,
    PLACES: entries.some(({ kind }) => kind === 'PLACE'),
    TEMPLATES: content.hasTemplates,
  };
  const sections = SECTIONS.map((section) => {
    const required: readonly Component[] = COMPONENTS_BY_SECTION[section];
    const missing = required.filter((component) => !isPresent[component]);
    const percent = Math.round(100 * (1 - missing.length / required.length));
    return { section, percent, missing, priority: priorityOf(percent) };
  });
  const coherence = Math.min(100, 10 * characters.length + 5 * relationships.length);
  const diversity = Math.min(100, 15 * characters.length);
  const scenarioComplexity = Math.min(100, 20 * intrigues.length + 3 * relationships.length);
  return {
    sections,
    overall: Math.round(sections.reduce((sum, { percent }) => sum + percent, 0) / sections.length),
    suggestions: sections
      .filter(({ percent }) => percent < 100)
      .sort((a, b) => a.percent - b.percent)
      .slice(0, 3),
    characterDepth: Math.min(100, 25 * mainCharacters),
    scenarioComplexity,
    coherence,
    diversity,
    quality: Math.round((coherence + diversity + scenarioComplexity) / 3),
  };
}

export function enrichmentScoreOf(content: Content): number {
  const { context, atmosphere, worldbuilding, ambiance } = content.universe;
  const ofScenario = content.entries.filter(({ kind }) => kind === 'KEY_EVENT' || kind === 'TWIST').length;
  const hasContent: Record<Section, boolean> = {
    UNIVERSE: (context ?? atmosphere ?? worldbuilding ?? ambiance) !== null,
    CHARACTERS: content.characters.length > 0,
    SCENARIO: content.intrigues.length + ofScenario > 0,
    ORGANIZATION: content.phases.length + content.entries.length > ofScenario,
    COMMUNICATIONS: content.hasTemplates || content.hasReminders,
  };
  return 20 * Object.values(hasContent).filter(Boolean).length;
}
