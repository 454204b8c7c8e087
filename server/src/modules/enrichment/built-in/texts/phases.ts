import type { PhaseType } from '../../../story/index.js';
import type { Titled } from './titled.js';

export const FIXED_PHASES = {
  PREPARATION: {
    type: 'PREPARATION',
    texts: [
      'Accueil et costumes',
      'Accueillez les joueurs, remettez bourses et accessoires. Pendant qu’ils se changent, placez les indices et vérifiez les cachettes.',
    ],
  },
  BRIEFING: {
    type: 'BRIEFING',
    texts: [
      'Briefing',
      'Rappelez la situation, les règles de sécurité et les limites du terrain. Chacun présente son personnage en une phrase, puis repère ceux que cite sa fiche.',
    ],
  },
  BREAKFAST: {
    type: 'BREAK',
    texts: [
      'Petit-déjeuner',
      'Le jeu reprend doucement, à mesure que chacun arrive en costume. Faites circuler une rumeur de la nuit.',
    ],
  },
  LUNCH: {
    type: 'BREAK',
    texts: [
      'Déjeuner',
      'Un repas sans annonce ni rebondissement. L’équipe fait le point sur les intrigues qui n’ont pas démarré.',
    ],
  },
  DINNER: {
    type: 'BREAK',
    texts: ['Dîner', 'On peut rester en personnage. Mêlez les camps à table, et repérez qui manque de jeu.'],
  },
  NIGHT: {
    type: 'BREAK',
    texts: [
      'Nuit',
      'Le jeu est suspendu : ni vol, ni fouille, ni complot. Une personne de l’équipe reste joignable.',
    ],
  },
  CLIMAX: {
    type: 'CLIMAX',
    texts: [
      'Le dénouement',
      'Réunissez tout le monde. Ce qui n’a pas été dit doit l’être maintenant : laissez accuser, avouer et trancher, puis marquez nettement la fin.',
    ],
  },
  DEBRIEF: {
    type: 'DEBRIEF',
    texts: [
      'Débriefing',
      'Chacun quitte son personnage et dit en un mot comment il va. Racontez la vérité, laissez les joueurs révéler leurs secrets, et restez disponibles.',
    ],
  },
} satisfies Record<string, { type: PhaseType; texts: Titled }>;

export const FREE_PLAY: Titled[] = [
  [
    'Conciliabules',
    'Jeu libre. Laissez les camps se réunir et les personnages retrouver leurs relations ; allez voir ceux qui restent seuls.',
  ],
  [
    'Rumeurs et recoupements',
    'Jeu libre. Un figurant colporte deux informations vraies et une fausse, prises dans les intrigues en cours.',
  ],
  [
    'Marchandages',
    'Jeu libre. Rappelez les dettes et les promesses : c’est le moment où les appuis et les silences se monnaient.',
  ],
  ['Tête-à-tête', 'Jeu libre, plus calme. Poussez vers une explication deux personnages qui s’évitent.'],
  ['Vieux comptes', 'Jeu libre. Amenez une intrigue secondaire à sa conclusion, en public si possible.'],
  [
    'Changements de camp',
    'Jeu libre. Demandez à chaque camp de compter ses soutiens, et soufflez aux indécis qu’on les courtise ailleurs.',
  ],
];
