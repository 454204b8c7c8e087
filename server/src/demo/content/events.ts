import type { CreateEventInput, GameEvent } from '../../modules/events/index.js';
import type { CreateTierInput } from '../../modules/registrations/index.js';
import { prose } from './prose.js';

/** Days count from today. */
export interface DemoEvent {
  owner: 'organizer' | 'admin';
  /** Over a month ago, which leaves the owner's quota whole. */
  createdOn: number;
  start?: { day: number; hour: number };
  fields: CreateEventInput;
  /** Every fifth player takes the second. */
  tiers?: CreateTierInput[];
  status?: GameEvent['status'];
  /** The slice of the players who register, in order. */
  players: [from: number, to: number];
  /** Which of them cancelled just now, so that an offer is open. */
  lastDropout?: number;
  message?: { subject: string; content: string };
}

export const LIGHTHOUSE: DemoEvent = {
  owner: 'organizer',
  createdOn: -50,
  start: { day: 12, hour: 18 },
  status: 'CONFIRMED',
  players: [0, 14],
  fields: {
    title: 'Le Dernier Feu de Kerlouarn',
    difficulty: 'BEGINNER',
    tags: ['enquête', 'historique', 'huis clos'],
    theme: 'Années folles',
    specialRequirements: 'Avoir 16 ans. Le phare compte 112 marches, que l’on peut éviter.',
    equipmentProvided: 'Le dîner, les accessoires de jeu et quelques chapeaux.',
    cancellationPolicy: 'Passé ce délai, le dîner est commandé et reste dû.',
    minParticipants: 12,
    description: prose(
      'Novembre 1923. La tempête coupe l’îlot de Kerlouarn du continent, le soir où l’on devait fêter la retraite du gardien du phare. À sept heures, on le retrouve au pied de son escalier. Vous êtes douze, et la vedette des gendarmes n’accostera qu’à onze heures.',
      'Une soirée enquête en huis clos, dîner compris, ouverte aux débutants. Une tenue évoquant les années vingt suffit. Le jeu parle de deuil et de guerre, et évoque le suicide.',
    ),
    location: 'Ancien sémaphore, Plouguerneau',
    durationHours: 6,
    priceCents: 18_00,
    maxParticipants: 12,
  },
  message: {
    subject: 'Accès et dîner',
    content: prose(
      'Le portail du sémaphore ouvre à 18 h. Garez-vous près de la chapelle et prenez une lampe : le sentier n’est pas éclairé.',
      'Vos fiches arriveront une quinzaine de jours avant le jeu. N’en parlez à personne, pas même à votre covoiturage.',
    ),
  },
};

export const TRUCE: DemoEvent = {
  owner: 'organizer',
  createdOn: -85,
  start: { day: 75, hour: 18 },
  status: 'CONFIRMED',
  players: [0, 150],
  tiers: [
    {
      name: 'PJ',
      description: 'Un rôle écrit pour vous, dans l’une des sept maisons.',
      priceCents: 85_00,
      quota: 140,
    },
    { name: 'PNJ', description: 'Plusieurs rôles, costumes fournis.', priceCents: 25_00, quota: 40 },
  ],
  fields: {
    title: 'La Trêve des Sept Bannières',
    difficulty: 'INTERMEDIATE',
    tags: ['médiéval', 'fantastique', 'combat'],
    description: prose(
      'Le vieux roi est mort sans héritier. Pour deux nuits, sept maisons plantent leurs tentes dans la même vallée et jurent de ne pas tirer l’épée avant d’avoir élu son successeur. Personne ne compte tenir parole.',
      'Notre grand jeu médiéval-fantastique de l’année : diplomatie, rituels et bataille finale. Couchage sous tente, repas du samedi soir compris.',
    ),
    location: 'Domaine de la Hulotte, Morvan',
    durationHours: 44,
    priceCents: 85_00,
    maxParticipants: 180,
  },
  message: {
    subject: 'Homologation des armes',
    content: prose(
      'Toutes les armes seront vérifiées à l’arrivée : mousse et latex uniquement, sans âme métallique. Les arcs sont limités à 25 livres.',
    ),
  },
};

export const OTHER_EVENTS: DemoEvent[] = [
  {
    owner: 'organizer',
    createdOn: -120,
    start: { day: 33, hour: 14 },
    players: [20, 48],
    lastDropout: 5,
    fields: {
      title: 'Station Perséphone',
      difficulty: 'ADVANCED',
      tags: ['science-fiction', 'huis clos'],
      description: prose(
        'Plus un message de la Terre depuis onze jours. Dans la station minière, il reste de l’air pour vingt-quatre personnes et une navette de neuf places.',
        'Un huis clos de science-fiction, tendu et sans combat. Les combinaisons sont prêtées.',
      ),
      location: 'Ancienne champignonnière, Saumur',
      durationHours: 9,
      priceCents: 42_50,
      maxParticipants: 24,
    },
  },
  {
    owner: 'admin',
    createdOn: -40,
    start: { day: 20, hour: 14 },
    players: [160, 169],
    fields: {
      title: 'Premiers pas à l’Auberge du Cœur-Volant',
      difficulty: 'BEGINNER',
      tags: ['initiation', 'fantastique'],
      description: prose(
        'Vous n’avez jamais joué ? Une heure d’atelier, puis deux heures dans une auberge où chacun a une lettre à remettre et une bonne raison de la lire d’abord.',
        'Costumes prêtés, goûter offert.',
      ),
      location: 'Maison des associations, Rennes',
      durationHours: 3,
      maxParticipants: 20,
    },
  },
  {
    owner: 'admin',
    createdOn: -45,
    players: [100, 114],
    fields: {
      title: 'Le Bal des Automates',
      difficulty: 'CONFIRMED',
      tags: ['historique', 'romanesque'],
      description: prose(
        'Paris, 1889. L’horloger Vauquelin donne un bal pour présenter ses douze automates. À minuit, on en compte treize.',
        'Un jeu romanesque et dansé. Nous cherchons encore la salle : la date suivra.',
      ),
      durationHours: 7,
      priceCents: 55_00,
      maxParticipants: 40,
    },
  },
  {
    owner: 'organizer',
    createdOn: -38,
    start: { day: 190, hour: 10 },
    players: [0, 0],
    fields: {
      title: 'Les Cendres de Val-Serein',
      difficulty: 'EXPERT',
      tags: ['post-apocalyptique'],
      description: prose(
        'Brouillon : un village reconstruit, vingt ans après la fin du monde, reçoit sa première visite.',
      ),
      location: 'Carrière des Aubépines, Lozère',
      durationHours: 30,
      priceCents: 70_00,
      maxParticipants: 60,
      visibility: 'PRIVATE',
    },
  },
  {
    owner: 'organizer',
    createdOn: -160,
    start: { day: -55, hour: 20 },
    status: 'COMPLETED',
    players: [0, 16],
    fields: {
      title: 'Minuit au Cabaret Noël',
      difficulty: 'INTERMEDIATE',
      tags: ['historique', 'huis clos'],
      description: prose(
        'Lyon, 1943. Le couvre-feu retient artistes et clients jusqu’à l’aube. L’un d’eux doit passer un message, un autre doit l’en empêcher.',
      ),
      location: 'Théâtre de la Ficelle, Lyon',
      durationHours: 6,
      priceCents: 25_00,
      maxParticipants: 16,
    },
  },
  {
    owner: 'organizer',
    createdOn: -290,
    start: { day: -170, hour: 10 },
    status: 'COMPLETED',
    players: [0, 45],
    fields: {
      title: 'La Foire aux Sortilèges',
      difficulty: 'BEGINNER',
      tags: ['fantastique', 'plein air'],
      description: prose(
        'Une fois l’an, fées et mortels commercent à la lisière du bois. Tout s’y achète, à condition de payer en souvenirs.',
      ),
      location: 'Forêt de Paimpont',
      durationHours: 12,
      priceCents: 30_00,
      maxParticipants: 50,
    },
  },
];
