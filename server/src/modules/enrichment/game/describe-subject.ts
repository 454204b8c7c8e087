import { ofName } from '../../../kernel/french.js';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { type StoryEntryKind, storyPaths } from '../../story/index.js';
import { labelOfText } from './fields.js';
import type { Game } from './game.js';
import type { Kind, Rows, Subject } from './rows.js';

export const StageEnum = graphqlEnum('ProposalStage', [
  'UNIVERSE',
  'CHARACTERS',
  'RELATIONSHIPS',
  'INTRIGUES',
  'ORGANIZATION',
  'COMMUNICATIONS',
]);
export type Stage = keyof typeof StageEnum;

export const ENTRY_KINDS: Record<StoryEntryKind, string> = {
  KEY_EVENT: 'Événement clé',
  TWIST: 'Retournement de situation',
  PLACE: 'Lieu',
  EQUIPMENT: 'Matériel',
  REQUIREMENT: 'Prérequis',
};

export interface Description {
  stage: Stage;
  label: string;
  title: string;
  /** Where it is edited by hand. */
  path: string;
  parent?: Subject;
  /** Field labels that depend on the row. */
  labels?: Record<string, string>;
}

interface Surroundings {
  key: string;
  eventId: string;
  paths: ReturnType<typeof storyPaths>;
  nameOf: (characterId: string) => string;
  game: Game;
}

const messagesPath = (eventId: string, key: string): string =>
  `/events/${eventId}?tab=ultimate-ai&section=communications&edit=${key}`;

const DESCRIBERS: { [K in Kind]: (row: Rows[K], around: Surroundings) => Description } = {
  EVENT: (_row, { key, eventId }) => ({
    stage: 'UNIVERSE',
    label: 'Événement',
    title: key === 'title' ? 'Titre de l’événement' : 'Description de l’événement',
    path: `/events/${eventId}`,
  }),
  UNIVERSE: (_row, { key, paths }) => ({
    stage: 'UNIVERSE',
    label: 'Univers',
    title: labelOfText(key),
    path: paths.universe,
  }),
  FACTION: ({ name }, { key, paths }) => ({
    stage: 'CHARACTERS',
    label: 'Faction',
    title: name,
    path: paths.faction(key),
  }),
  CHARACTER: ({ name, importance }, { key, paths }) => ({
    stage: 'CHARACTERS',
    label: importance === 'MAIN' ? 'Personnage principal' : 'Personnage secondaire',
    title: name,
    path: paths.character(key),
  }),
  MEMBERSHIP: ({ factionId, characterId, isSecret }, { game, paths, nameOf }) => ({
    stage: 'CHARACTERS',
    label: isSecret ? 'Appartenance secrète' : 'Appartenance',
    title: `${nameOf(characterId)} – ${game.FACTION.get(factionId)?.name ?? 'faction supprimée'}`,
    path: paths.faction(factionId),
    parent: { kind: 'CHARACTER', key: characterId },
  }),
  RELATIONSHIP: ({ characterAId, characterBId }, { key, paths, nameOf }) => ({
    stage: 'RELATIONSHIPS',
    label: 'Relation',
    title: `${nameOf(characterAId)} ↔ ${nameOf(characterBId)}`,
    path: paths.relationship(key),
    labels: {
      textA: `Texte ${ofName(nameOf(characterAId))}`,
      textB: `Texte ${ofName(nameOf(characterBId))}`,
    },
  }),
  INTRIGUE: ({ title, importance }, { key, paths }) => ({
    stage: 'INTRIGUES',
    label: importance === 'MAIN' ? 'Intrigue principale' : 'Intrigue secondaire',
    title,
    path: paths.intrigue(key),
  }),
  PART: ({ intrigueId, characterId }, { game, paths, nameOf }) => ({
    stage: 'INTRIGUES',
    label: 'Rôle dans une intrigue',
    title: `${nameOf(characterId)} – ${game.INTRIGUE.get(intrigueId)?.title ?? 'intrigue supprimée'}`,
    path: paths.intrigue(intrigueId),
    parent: { kind: 'INTRIGUE', key: intrigueId },
    labels: { text: `Texte ${ofName(nameOf(characterId))}` },
  }),
  ENTRY: ({ kind, title }, { key, paths }) => ({
    stage: kind === 'KEY_EVENT' || kind === 'TWIST' ? 'INTRIGUES' : 'ORGANIZATION',
    label: ENTRY_KINDS[kind],
    title,
    path: paths.entry({ id: key, kind }),
  }),
  PHASE: ({ title }, { key, paths }) => ({
    stage: 'ORGANIZATION',
    label: 'Phase',
    title,
    path: paths.phase(key),
  }),
  APPEARANCE: ({ phaseId, characterId }, { game, paths, nameOf }) => ({
    stage: 'ORGANIZATION',
    label: 'Présence',
    title: `${nameOf(characterId)} – ${game.PHASE.get(phaseId)?.title ?? 'phase supprimée'}`,
    path: paths.phase(phaseId),
    parent: { kind: 'PHASE', key: phaseId },
  }),
  TEMPLATE: ({ title }, { key, eventId }) => ({
    stage: 'COMMUNICATIONS',
    label: 'Modèle de message',
    title,
    path: messagesPath(eventId, key),
  }),
  REMINDER: ({ daysBefore }, { key, eventId }) => ({
    stage: 'COMMUNICATIONS',
    label: 'Rappel manuel',
    title: daysBefore ? `Rappel à J-${daysBefore}` : 'Rappel du jour J',
    path: messagesPath(eventId, key),
  }),
};

export function describeSubject(
  game: Game,
  eventId: string,
  { kind, key }: Subject,
  row: object,
): Description {
  const nameOf = (id: string): string => game.CHARACTER.get(id)?.name ?? 'personnage supprimé';
  return DESCRIBERS[kind](row as never, { key, eventId, game, nameOf, paths: storyPaths(eventId) });
}
