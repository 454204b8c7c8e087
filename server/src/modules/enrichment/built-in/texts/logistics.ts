import type { PlaceRole } from '../genres/genre.js';
import type { Titled } from './titled.js';

export const PLACE_USES: Record<PlaceRole, string> = {
  hall: 'Le cœur du jeu : on y fait les annonces et on y prend les décisions. Tout le monde doit y tenir et s’y entendre.',
  scene:
    'Le point de départ de l’enquête. Disposez-y les indices avant le jeu, et n’ouvrez qu’au moment prévu.',
  cache:
    'La cachette. Montrez l’endroit exact à la seule personne qui le connaît : une fouille au hasard ne doit rien donner.',
  nook: 'Le lieu des rendez-vous discrets. On doit pouvoir y parler à trois, et y être épié.',
  gate: 'La limite du jeu : tout ce qui vient du dehors passe par là, figurants compris.',
};

export const SPARE_PLACE_USES = [
  'Un terrain neutre, où les camps se mêlent et où un personnage désœuvré trouve toujours à qui parler.',
  'Un but de promenade : envoyez-y deux personnages qui ont besoin d’un prétexte pour se parler.',
  'Un bon endroit pour laisser traîner un indice qui tarde à circuler.',
];

export const BACKSTAGE: Titled = [
  'L’espace hors-jeu',
  'Une pièce calme, à l’écart, avec de l’eau, de quoi s’asseoir et la trousse de secours. On y trouve toujours quelqu’un de l’équipe.',
];

export const EQUIPMENT = {
  stake: [
    '<stake>',
    'L’objet que tout le monde cherche : soignez-le. Il doit se reconnaître de loin et se cacher sous un manteau. Prévoyez une copie, qu’un détail permet de distinguer.',
  ],
  ballots: [
    'Le matériel de l’assemblée',
    'Une cloche, un sablier de deux minutes, une urne, une grande feuille pour les alibis, et trois bulletins par tête pour <players>.',
  ],
  props: [
    'Les accessoires des intrigues',
    'À remettre avec les fiches, ou à placer avant le jeu :\n\n<props>',
  ],
  money: [
    'La monnaie et de quoi écrire',
    'Une bourse par personnage, pour <players>. Chacune contient environ le quart d’une dette ordinaire, pour que nul ne puisse payer sans aide. Laissez du papier et des crayons dans chaque lieu.',
  ],
} satisfies Record<string, Titled>;

export const REQUIREMENTS = {
  team: [
    'L’équipe de jeu',
    'Comptez <team> dans l’équipe : il faut tenir l’horaire, jouer les figurants et répondre aux joueurs.',
  ],
  safety: [
    'La sécurité émotionnelle et physique',
    'Au briefing, présentez <warnings>, le mot qui arrête une scène et le geste qui l’adoucit. Aucun contact sans accord ; une fouille ou une bagarre s’annonce et se mime.',
  ],
  lodging: [
    'Les repas et le couchage',
    'Prévoyez les repas du déroulé et un couchage hors-jeu pour <players>, sans oublier l’équipe. Demandez à l’avance les allergies et les régimes.',
  ],
  drinks: [
    'De quoi boire et manger',
    'De l’eau à volonté et une collation pour <players>, servie en jeu. Demandez à l’avance les allergies et les régimes.',
  ],
  voters: [
    'Des voix pour l’assemblée',
    'Les personnages sont trop peu nombreux pour se juger entre eux. L’équipe mène donc l’enquête et tient trois voix à l’assemblée : elle les donne à qui l’a convaincue.',
  ],
  minors: [
    'L’accueil des mineurs',
    'Recueillez une autorisation parentale et un numéro à joindre pour chaque mineur. Désignez un adulte référent, et relisez les fiches en pensant aux plus jeunes.',
  ],
} satisfies Record<string, Titled>;
