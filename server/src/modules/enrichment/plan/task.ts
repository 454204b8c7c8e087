import { graphqlEnum } from '../../../kernel/graphql-enum.js';

export const TASK_LABELS = {
  ENRICH: 'Enrichissement complet',
  IMPROVE: 'Amélioration du jeu',
  UNIVERSE: 'Univers',
  CHARACTERS: 'Personnages',
  SCENARIO: 'Scénario',
  ORGANIZATION: 'Organisation',
  COMMUNICATIONS: 'Communications',
  TITLE: 'Titre',
  DESCRIPTION: 'Description',
  CONTEXT: 'Contexte général',
  ATMOSPHERE: 'Atmosphère',
  WORLDBUILDING: 'Construction du monde',
  AMBIANCE: 'Ambiance spécifique',
  MAIN_CHARACTERS: 'Personnages principaux',
  RELATIONSHIPS: 'Relations',
  MAIN_INTRIGUE: 'Intrigue principale',
  KEY_EVENTS: 'Événements clés',
  TIMELINE: 'Timeline',
  PLACES: 'Lieux',
  TEMPLATES: 'Modèles de message',
  CAST: 'Rôles',
  REPAIR: 'Réparation',
};

export type Task = keyof typeof TASK_LABELS;
export const TaskEnum = graphqlEnum('ProposalTask', Object.keys(TASK_LABELS) as Task[]);

/** Accepting part of one makes an event enriched. */
export const WHOLE_EVENT_TASKS: Task[] = ['ENRICH', 'IMPROVE'];
