// For a story whose universe the team wrote. These add to it, and state nothing of its world or its past.
import type { Genre, Setting } from '../genres/genre.js';
import type { Aim } from './aims.js';
import type { Titled } from './titled.js';

export const OWN_SETTING: Setting = {
  marks: [],
  keywords: '',
  titles: ['Ce que taisent les absents', 'L’Heure des comptes', 'À mots couverts', 'La Part de chacun'],
  site: 'l’endroit',
  here: 'ici',
  figure: 'le doyen',
  stake: 'le dossier',
  threat: 'l’adversaire',
  short: {},
  opening: 'Une histoire vous attend, et il lui manque votre personnage.',
  power: '',
};

export const OWN_PLACES: Pick<Genre, 'places' | 'otherPlaces'> = {
  places: {
    hall: ['L’espace commun', 'Le plus vaste du site, avec de quoi asseoir tout le monde.'],
    scene: ['La pièce à l’écart', 'Une table, deux sièges et une porte qui ferme.'],
    cache: ['La réserve', 'Un endroit encombré, où un objet de plus ne se remarque pas.'],
    nook: ['Le recoin', 'Mal éclairé, hors de vue, mais pas hors de portée d’oreille.'],
    gate: ['L’entrée', 'Le passage obligé, d’où l’on voit qui va et qui vient.'],
  },
  otherPlaces: [
    ['Le coin des confidences', 'Deux sièges tournés vers le mur, assez loin du bruit pour parler bas.'],
    ['La table d’écriture', 'De quoi rédiger un billet, et une corbeille où traînent les brouillons.'],
    ['Le poste d’observation', 'Une place d’où l’on voit tout le monde, sans rien entendre.'],
  ],
};

export const OWN_HOOKS = [
  'Chacun arrive avec ce qu’il espère, et avec ce qu’il préférerait taire. Il faudra choisir à qui se fier.',
  'Personne ne sait tout, et personne n’obtiendra rien sans les autres. Ce qui arrivera ensuite dépend de vous.',
  'Vous connaissez une partie de l’histoire. Le reste est entre les mains de gens qui ont leurs raisons de le garder.',
];

export const OWN_CUSTOMS = [
  'Une parole donnée devant témoin engage : qui la reprend perd son crédit.',
  'Les nouvelles vont vite, et se déforment en route.',
  'Un service rendu en appelle un autre, tôt ou tard.',
  'On n’accuse pas sans preuve, à moins d’accepter d’en répondre.',
];

export const OWN_LIBERTIES = [
  'Ce que votre fiche ne dit pas, vous pouvez l’inventer, tant que cela n’engage que vous.',
  'Votre personnage connaît ce monde mieux que vous : dans le doute, demandez à l’équipe ce qu’il en saurait.',
  'Tout cela, chacun le sait. Ce que vous lirez de plus dans votre fiche, les autres l’ignorent peut-être.',
];

export const OWN_GOALS: Record<Aim, string> = {
  KEEP: 'Sortir de cette histoire sans rien perdre de votre rang. Obtenez de deux personnes d’un autre camp qu’elles vous soutiennent en public.',
  SELL: 'Tirer profit de ce qui se joue ici. Apprenez ce que chaque camp désire le plus, et faites-vous payer pour l’y aider.',
  SHARE:
    'Empêcher que tout se règle entre quelques-uns. Faites dire devant tous ce qui se négocie à voix basse.',
  SEIZE:
    'Prendre l’ascendant. Choisissez l’un des vôtres, et faites en sorte que la dernière décision lui revienne.',
  DESTROY:
    'En finir avec les vieux arrangements. Découvrez celui qui profite le plus à vos rivaux, et faites-le rompre.',
  BETRAY: 'Empêcher les autres camps de s’entendre, sans jamais laisser voir que vous agissez ensemble.',
};

export const OWN_ASSETS = [
  'On vous écoute : une fois dans le jeu, vous pouvez réunir tout le monde et poser une question à qui vous voulez.',
  'Vous avez des oreilles partout : une fois dans le jeu, l’équipe vous confirme ou vous dément une rumeur.',
  'Vous savez recevoir : une fois dans le jeu, vous pouvez convier quelqu’un à un entretien qui ne se refuse pas.',
];

export const OWN_ORDERS = [
  'Réunissez-vous tôt, et décidez de ce que vous ne céderez à aucun prix.',
  'Désignez qui parlera pour vous, et qui ira écouter les autres.',
  'Demandez à chacun des vôtres ce qu’on pourrait lui reprocher : mieux vaut l’apprendre entre vous.',
];

/** A and B are at the heart of `plot`, the story's main intrigue. */
export const OWN_SCENES = {
  review: [
    'Ce que l’on sait',
    'Dans <hall>, invitez chacun à dire une chose qu’il tient pour sûre. Notez ce qui touche à <plot> : vous verrez quel indice n’a pas circulé, et à qui le rappeler.',
  ],
  meeting: [
    'Le face-à-face',
    'Ménagez dans <nook> un tête-à-tête entre deux personnages de <plot> : <A> et <B>. Ne leur soufflez rien, et laissez un troisième s’approcher assez pour entendre la fin.',
  ],
  parley: [
    'Les pourparlers',
    'Deux camps, <camp> et <rival>, envoient chacun un porte-parole dans <hall>. Chacun formule une exigence et une offre, devant qui veut écouter. Un accord ne vaut que si un tiers s’en porte garant.',
  ],
  finale: [
    'L’heure de vérité',
    'Réunissez tout le monde dans <hall>. Qui veut accuser, avouer ou pardonner a deux minutes. Concluez par l’issue de <plot> qui s’approche le plus de ce que les joueurs ont fait.',
  ],
} satisfies Record<string, Titled>;
