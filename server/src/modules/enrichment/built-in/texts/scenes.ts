import type { Titled } from './titled.js';

export const SCENES = {
  opening: [
    'L’annonce',
    'Tout le monde est réuni dans <hall>. Un membre de l’équipe confirme la disparition de <figure> et de <stake>, rappelle que personne ne peut partir, et annonce l’heure de l’assemblée. Chaque camp a une minute pour dire ce qu’il exige.',
  ],
  ultimatum: [
    'L’ultimatum',
    'Dans <gate> se présente <envoy>, que joue un membre de l’équipe. Il parle pour <threat> : qu’on lui remette <stake> à la fin de l’assemblée, et chacun sera épargné. Il s’attarde un peu, reçoit qui le souhaite en privé, et promet à chacun autre chose.',
  ],
  hearing: [
    'Les dépositions',
    'Dans <hall>, quiconque le veut dit sous serment où il était la nuit de la disparition, et peut sommer une autre personne d’en faire autant. Notez les réponses sur une grande feuille, qui reste affichée : les contradictions feront le reste.',
  ],
  bargain: [
    'Les dernières tractations',
    'Chaque camp envoie une personne dans <nook>, à huis clos, pour chercher une majorité. Pendant ce temps, les autres sont libres de promettre leur voix ailleurs. C’est le dernier moment pour sortir <stake> de sa cachette.',
  ],
  vote: [
    'L’assemblée',
    'Tous se retrouvent dans <hall>. On entend les accusations, deux minutes chacune, puis on vote trois fois : qui répond de la disparition de <figure>, qui reçoit <stake>, et que dire à <threat>. Un coupable risque <penalty>. Concluez par l’issue de l’intrigue principale qui s’en approche le plus.',
  ],
} satisfies Record<string, Titled>;

/** These and the next presume nothing of the story. */
export const ANY_STORY_SCENES: Titled[] = [
  [
    'Le courrier en retard',
    'Des messages égarés refont surface dans <hall>. Préparez un mot pour chaque personnage qui manque de jeu : un rappel de dette, une menace, un rendez-vous. Deux plis sont remis à la mauvaise personne.',
  ],
  [
    'L’hommage aux absents',
    'Dans <hall>, chacun est invité à nommer quelqu’un qu’il a perdu, et à dire ce qu’il lui doit. Prévenez un joueur, qui donnera le ton. C’est le moment des aveux : ne l’écourtez pas.',
  ],
  [
    'Dans le noir',
    'La lumière manque pendant trois minutes, sans que personne ait à se déplacer. Prévenez juste avant ceux qui ont un objet à prendre ou un mot à glisser. Quand elle revient, quelque chose a changé de mains.',
  ],
  [
    'L’heure des doléances',
    'Dans <hall>, quiconque a un grief peut l’exposer devant un arbitre tiré au sort. Sa décision est immédiate. Servez-vous-en pour dénouer les intrigues secondaires avant la fin.',
  ],
  [
    'Cartes sur table',
    'Soufflez à un joueur de proposer que chacun montre de son plein gré ce qu’il a sur lui, dans cinq minutes. Tout ce qui compromet va circuler : regardez qui confie quoi à qui.',
  ],
  [
    'La table des ennemis',
    'Une collation est servie dans <hall>, à des places imposées. Asseyez côte à côte ceux qui s’évitent depuis le début, et demandez à chaque tablée de porter un toast.',
  ],
];

export const ANY_STORY_TWISTS: Titled[] = [
  [
    'Le mur des dénonciations',
    'Si les secrets ne circulent pas, une feuille anonyme apparaît dans <hall>. Elle en évoque trois, sans nommer personne, et promet les noms pour bientôt.',
  ],
  [
    'Un témoin de dernière minute',
    'Si une intrigue est bloquée, prenez à part un personnage qui manque de jeu : un détail décisif lui revient en mémoire. À lui de choisir à qui le dire.',
  ],
  [
    'La fausse nouvelle',
    'Si un camp domine trop, faites courir le bruit qu’un de ses membres négocie avec l’adversaire. Démentez quand le mal est fait.',
  ],
];

export const TWISTS: Titled[] = [
  [
    'Le délai raccourci',
    'Si le rythme retombe, <envoy> revient : il veut un gage de bonne volonté sur-le-champ, un otage ou un nom. Les joueurs ont cinq minutes pour en décider.',
  ],
  [
    'La cachette vide',
    'Si <stake> est trouvé trop tôt, un figurant le déplace et laisse une trace qui mène dans <nook>. La personne qui l’avait en main est alors soupçonnée de mentir.',
  ],
  [
    'Une offre à chacun',
    'Si une majorité se dessine trop vite, <threat> fait remettre un sauf-conduit à quelques-uns de ceux qui la composent, en laissant entendre que d’autres ont déjà accepté.',
  ],
];
