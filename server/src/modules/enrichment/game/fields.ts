import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import type { TemplateType } from '../../communications/index.js';
import { labelOfField, PHASE_TYPES, RELATIONSHIP_TYPES } from '../../story/index.js';
import type { Kind, Subject } from './rows.js';

export const FieldFormatEnum = graphqlEnum('ProposalFieldFormat', [
  'LINE',
  'PLAIN_TEXT',
  'MARKDOWN',
  'STORY_TEXT',
  'STORY_TEXTS',
  'CHOICE',
  'INTEGER',
  'TIME',
]);

export interface FieldSpec {
  name: string;
  label: string;
  format: keyof typeof FieldFormatEnum;
  /** Written for everyone, so with no secret at hand. */
  isPublic: boolean;
  /** Their labels, by value. */
  choices?: Record<string, string>;
}

export const GENDERS = { MALE: 'Masculin', FEMALE: 'Féminin', NONBINARY: 'Neutre', OPEN: 'Ouvert' };

export const TEMPLATE_TYPES: Record<TemplateType, string> = {
  INVITATION: 'Invitation',
  WELCOME: 'Bienvenue',
  PRACTICAL: 'Informations pratiques',
  REMINDER: 'Rappel',
  THANKS: 'Remerciements',
  OTHER: 'Autre',
};

export const labelOfText = (name: string): string => labelOfField(name, () => undefined);

function field(name: string, format: FieldSpec['format'], label = labelOfText(name)): FieldSpec {
  return { name, label, format, isPublic: false };
}

const story = (name: string, label?: string): FieldSpec => field(name, 'STORY_TEXT', label);
const open = (spec: FieldSpec): FieldSpec => ({ ...spec, isPublic: true });

function choice(name: string, label: string, choices: Record<string, string>): FieldSpec {
  return { ...field(name, 'CHOICE', label), choices };
}

const TITLE = field('title', 'LINE', 'Titre');
const NAME = open(field('name', 'LINE', 'Nom'));
const VISIBILITY = choice('isPublic', 'Visible des visiteurs', { true: 'Oui', false: 'Non' });

const FIELDS: Record<Exclude<Kind, 'EVENT' | 'UNIVERSE'>, FieldSpec[]> = {
  FACTION: [NAME, open(story('description')), story('membersText'), VISIBILITY],
  CHARACTER: [
    NAME,
    open(story('description')),
    open(story('costume')),
    story('background'),
    field('motivations', 'STORY_TEXTS', 'Motivations'),
    field('secrets', 'STORY_TEXTS', 'Secrets'),
    story('masterNotes'),
    open(choice('gender', 'Genre', GENDERS)),
    choice('importance', 'Importance', { MAIN: 'Principal', SECONDARY: 'Secondaire' }),
    choice('kind', 'Type', { PLAYER: 'PJ', NON_PLAYER: 'PNJ' }),
    VISIBILITY,
  ],
  MEMBERSHIP: [choice('isSecret', 'Appartenance', { false: 'Connue', true: 'Secrète' })],
  RELATIONSHIP: [
    story('description'),
    story('textA'),
    story('textB'),
    choice('type', 'Type', RELATIONSHIP_TYPES),
    choice('isSecret', 'Secrète', { true: 'Oui', false: 'Non' }),
  ],
  INTRIGUE: [
    TITLE,
    story('description'),
    field('phases', 'STORY_TEXTS', 'Phases'),
    story('resolution'),
    choice('importance', 'Importance', { MAIN: 'Principale', SECONDARY: 'Secondaire' }),
  ],
  PART: [story('text', 'Texte du personnage')],
  ENTRY: [TITLE, story('description'), story('significance')],
  PHASE: [
    TITLE,
    story('description'),
    story('brief'),
    choice('type', 'Type', PHASE_TYPES),
    field('day', 'INTEGER', 'Jour'),
    field('startTime', 'TIME', 'Début'),
    field('durationMinutes', 'INTEGER', 'Durée en minutes'),
    field('placeId', 'CHOICE', 'Lieu'),
  ],
  APPEARANCE: [],
  TEMPLATE: [
    open(TITLE),
    open(field('content', 'PLAIN_TEXT', 'Message')),
    choice('type', 'Type', TEMPLATE_TYPES),
    field('sendBeforeDays', 'INTEGER', 'Jours avant l’événement'),
  ],
  REMINDER: [
    open(field('message', 'PLAIN_TEXT', 'Message')),
    field('daysBefore', 'INTEGER', 'Jours avant l’événement'),
  ],
};

/** Those that an organiser reviews, in reading order. */
export function fieldsOf({ kind, key }: Subject): FieldSpec[] {
  if (kind === 'UNIVERSE') return [open(story('text', labelOfText(key)))];
  if (kind !== 'EVENT') return FIELDS[kind];
  return [open(key === 'title' ? field('text', 'LINE', 'Titre') : field('text', 'MARKDOWN', 'Description'))];
}

export function holdsMarkup({ format }: FieldSpec): boolean {
  return format === 'STORY_TEXT' || format === 'STORY_TEXTS';
}

/** The team alone writes these: a rule may mend them, but no writer reads or rewrites them. */
export function isHandwritten({ name }: FieldSpec): boolean {
  return name === 'masterNotes' || name === 'brief';
}

export function isText(spec: FieldSpec): boolean {
  return !['CHOICE', 'INTEGER', 'TIME'].includes(spec.format);
}

/** Any value as a list: empty when it is. */
export function textsOfValue(value: unknown): string[] {
  return [value ?? []].flat().map(String);
}
