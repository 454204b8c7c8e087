import type { ProposalTask } from '../../../../shared/api/schema.generated';

export interface TaskLook {
  /** Follows the dialog's title. */
  name: string;
  writes: string;
  submitLabel?: string;
  /** A `field` is one public text, a `public` task writes several, and a `secret` one writes for the team too. */
  scope: 'field' | 'public' | 'secret';
  /** For a task that adds characters. An empty field stands for `whenEmpty`, else for those who are missing. */
  count?: { least: number; most: number; initial?: number; whenEmpty?: number };
}

export const MOST_CHARACTERS = 200;

const WHOLE = { scope: 'secret', count: { least: 0, most: MOST_CHARACTERS } } as const;

const CHARACTERS = {
  name: 'Personnages',
  writes:
    'De nouveaux personnages, avec leur histoire et leurs secrets, liés aux factions, aux relations et aux intrigues du jeu.',
  submitLabel: 'Générer les personnages',
  scope: 'secret',
  count: { least: 1, most: 20, initial: 4, whenEmpty: 1 },
} as const;

const field = (name: string, writes: string): TaskLook => ({ name, writes, scope: 'field' });
const secret = (name: string, writes: string): TaskLook => ({ name, writes, scope: 'secret' });

export const TASKS: Record<ProposalTask, TaskLook> = {
  ENRICH: {
    ...WHOLE,
    name: 'Tout l’événement',
    writes:
      'Un jeu complet\u00a0: univers, factions, personnages, relations, intrigues, déroulé et messages aux participants.',
  },
  IMPROVE: {
    ...WHOLE,
    name: 'Amélioration',
    submitLabel: 'Améliorer avec IA',
    writes:
      'Ce qui manque à votre jeu, la correction de ce que relève le contrôle, et davantage à jouer pour les personnages qui en ont le moins.',
  },
  UNIVERSE: {
    name: 'Univers',
    writes:
      'Les textes publics de l’univers qui sont vides. S’ils sont tous écrits, une nouvelle version des quatre.',
    scope: 'public',
  },
  CHARACTERS,
  MAIN_CHARACTERS: { ...CHARACTERS, name: 'Personnages principaux' },
  CAST: { ...CHARACTERS, name: 'Distribution', count: { least: 1, most: MOST_CHARACTERS } },
  SCENARIO: secret(
    'Scénario',
    'Des intrigues, avec un texte pour chaque personnage impliqué, et des événements clés s’il n’y en a pas.',
  ),
  ORGANIZATION: secret(
    'Organisation',
    'Des lieux, leur matériel et, si la timeline est vide, un déroulé qui tient dans la durée du jeu.',
  ),
  COMMUNICATIONS: {
    name: 'Communications',
    writes:
      'Les modèles de message qui vous manquent, avec un rappel. S’il n’en manque aucun, une nouvelle version des vôtres.',
    scope: 'public',
  },
  TEMPLATES: {
    name: 'Modèles de message',
    writes: 'Des modèles de message pour vos participants.',
    scope: 'public',
  },
  TITLE: field('Titre', 'Un nouveau titre pour l’événement.'),
  DESCRIPTION: field('Description', 'Une nouvelle description publique de l’événement.'),
  CONTEXT: field(
    'Contexte général',
    'Où et quand se passe le jeu, et ce que tout le monde sait en arrivant.',
  ),
  ATMOSPHERE: field('Atmosphère', 'Le ton du jeu, et ce que l’on vient y ressentir.'),
  WORLDBUILDING: field('Construction du monde', 'L’histoire de ce monde, ses pouvoirs et ses coutumes.'),
  AMBIANCE: field('Ambiance spécifique', 'Les lumières, les sons, les décors et les costumes.'),
  RELATIONSHIPS: secret(
    'Relations',
    'Des relations entre vos personnages, avec un texte pour chacun des deux.',
  ),
  MAIN_INTRIGUE: secret(
    'Intrigue principale',
    'Une intrigue principale, avec un texte pour chaque personnage impliqué.',
  ),
  KEY_EVENTS: secret('Événements clés', 'Les temps forts du jeu et ses retournements.'),
  TIMELINE: secret('Timeline', 'Des phases qui couvrent toute la durée du jeu.'),
  PLACES: secret('Lieux importants', 'Les lieux du jeu, avec le matériel et les prérequis.'),
  REPAIR: secret(
    'Réparation',
    'Des corrections pour les points que relève le contrôle de l’histoire. Ceux que vous ignorez restent tels quels, comme les documents.',
  ),
};
