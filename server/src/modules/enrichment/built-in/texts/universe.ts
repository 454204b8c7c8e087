import type { Level } from '../../../events/index.js';
import type { RelationshipType } from '../../../story/index.js';
import type { Options } from '../../plan/step.js';

export const CRISES = [
  'Or, la nuit dernière, <figure> a disparu, et <stake> avec <figure:lui|elle>. La porte de <scene> n’a pas été forcée. Personne n’a pu quitter <site>, et <threat> n’attendra pas.',
  'Mais ce matin, on a trouvé <scene> vide : <figure> a disparu, <stake> aussi. Nul n’a pu partir depuis hier, et il faudra bientôt répondre à <threat>.',
  'Tout devait se régler aujourd’hui. Seulement, personne n’a revu <figure> depuis hier soir, et <stake> n’est plus à sa place. Toutes les issues sont surveillées ; au-dehors, il y a <threat>.',
];

export const HOOKS = [
  'Avant la fin, une assemblée devra désigner un coupable et décider qui gardera <stake>, si on le retrouve. Vous y aurez une voix.',
  'Quelqu’un, parmi vous, sait ce qui s’est passé. Il vous reste jusqu’à l’assemblée pour le découvrir, et pour choisir votre camp.',
  'Une assemblée est convoquée pour trancher. D’ici là, chaque voix s’achète, chaque alibi se vérifie, et chacun a quelque chose à cacher.',
];

export const ASSEMBLY_RULE =
  'En temps de crise, l’assemblée décide de tout. Chaque personne présente y a une voix, quel que soit son rang, et il faut deux témoignages ou une preuve pour accuser.';

export const PROMISES: Record<Options['focus'], string> = {
  CHARACTERS:
    'Le jeu repose d’abord sur les liens entre les personnages : on y vient pour les aveux, les ruptures et les pardons.',
  SCENARIO:
    'Le jeu repose d’abord sur l’enquête et la négociation : on y recoupe des témoignages, on y compte ses alliés.',
  BALANCED:
    'Le jeu mêle enquête, négociation et histoires personnelles : à vous de choisir ce qui passe en premier.',
};

export const LEVELS: Record<Level, string> = {
  BEGINNER: 'Aucune expérience n’est nécessaire.',
  INTERMEDIATE: 'Un premier GN derrière vous suffit.',
  ADVANCED: 'Il s’adresse à des joueuses et joueurs qui aiment prendre l’initiative.',
  CONFIRMED: 'Il s’adresse à un public confirmé.',
  EXPERT: 'Il s’adresse à un public très expérimenté.',
};

interface Tone {
  adjective: string;
  title: string;
  /** The kinds of relationship that it favours. */
  ties: RelationshipType[];
  moods: string[];
  stagings: string[];
  /** The last line of a background. */
  feelings: string[];
}

export const TONES: Record<Options['style'], Tone> = {
  DRAMATIC: {
    adjective: 'dramatique',
    title: 'Le Prix du silence',
    ties: ['ENEMY', 'ROMANTIC'],
    moods: [
      'Les rancunes ont eu des années pour mûrir. Elles éclateront en public, et personne ne sauvera à la fois son honneur, son camp et ceux qu’il aime.',
      'Tout le monde sourit encore, mais les voix montent vite. Chaque choix fera un perdant, et il sera dans la pièce.',
    ],
    stagings: [
      'Gardez un espace dégagé dans <hall> : c’est là qu’on s’accuse et qu’on se défie. La lumière baisse d’acte en acte, les cordes graves prennent le dessus.',
      'Éclairez les visages de côté et laissez de la place aux éclats. Chaque annonce est précédée d’un silence complet.',
    ],
    feelings: [
      'Vous sentez qu’avant la fin, il vous faudra sacrifier quelque chose ou quelqu’un.',
      'Vous vous êtes tu{e} trop longtemps ; cette fois, on va vous entendre.',
      'Si tout doit s’effondrer, vous ne tomberez pas seul{e}.',
      'Vous avez déjà perdu une fois tout ce qui comptait, et vous savez ce que vous feriez pour l’éviter.',
      'Il y a des mots que vous retenez depuis des années, et ils pèsent de plus en plus lourd.',
      'Vous aimeriez croire qu’on peut encore sortir d’ici la tête haute.',
    ],
  },
  MYSTERIOUS: {
    adjective: 'd’enquête et de mystère',
    title: 'Un détail de trop',
    ties: ['OTHER'],
    moods: [
      'Les conversations s’arrêtent quand on approche. Chacun détient un morceau de la vérité, et se demande ce qu’il lui en coûterait de le montrer.',
      'Rien n’est tout à fait à sa place : une porte ouverte, une heure qui ne concorde pas, un sourire de trop. On parle bas et on observe.',
    ],
    stagings: [
      'Multipliez les recoins et les petites sources de lumière. Peu de musique : on doit entendre un pas derrière une porte.',
      'Laissez traîner des papiers, des tiroirs entrouverts, des objets déplacés. Le fond sonore reste si bas qu’on chuchote sans y penser.',
    ],
    feelings: [
      'Depuis votre arrivée, vous avez l’impression qu’on a fouillé vos affaires.',
      'Vous avez pris l’habitude de noter qui parle à qui, et qui se tait.',
      'Un détail vous tracasse depuis hier, sans que vous parveniez à dire lequel.',
      'Vous ne croyez plus aux coïncidences, et il y en a beaucoup ces temps-ci.',
      'Quelqu’un ici vous observe, vous en jureriez.',
      'Vous avez appris à poser des questions dont vous connaissez déjà la réponse.',
    ],
  },
  EPIC: {
    adjective: 'épique',
    title: 'Le Dernier Serment',
    ties: ['ALLY', 'ENEMY'],
    moods: [
      'Ce qui se décide ici sera raconté pendant cent ans. C’est l’heure des serments, des discours et des alliances qu’on croyait impossibles.',
      'Le danger est immense et il approche. Les plus humbles peuvent devenir des héros, pourvu qu’ils se lèvent au bon moment.',
    ],
    stagings: [
      'Donnez à chaque camp ses couleurs, et dressez une estrade dans <hall>. Des percussions annoncent chaque grande scène.',
      'Voyez grand : emblèmes suspendus, entrées solennelles, un thème musical qui revient et enfle jusqu’au dénouement.',
    ],
    feelings: [
      'Vous attendez depuis toujours l’occasion de montrer ce que vous valez : la voici.',
      'Quand il faudra quelqu’un pour se lever, vous espérez en avoir le courage.',
      'Vous voulez qu’on se souvienne de votre nom, et pour de bonnes raisons.',
      'Vous avez peur, comme tout le monde, mais vous ne reculerez pas.',
      'Vous croyez qu’une seule parole tenue peut changer le sort de tous.',
      'Ceux qui viendront après vous jugeront ce que vous aurez fait aujourd’hui.',
    ],
  },
  INTIMATE: {
    adjective: 'intimiste',
    title: 'Ce qu’on ne s’est pas dit',
    ties: ['FAMILY', 'ROMANTIC'],
    moods: [
      'L’essentiel se joue à deux ou trois, à voix basse. C’est peut-être la dernière fois que tous sont réunis, et il reste tant à se dire.',
      'On se connaît trop pour se mentir longtemps. Les silences comptent autant que les mots, et un pardon pèse plus lourd qu’une victoire.',
    ],
    stagings: [
      'Disposez les sièges par deux ou trois, avec des couvertures et une lumière chaude. Un seul instrument suffit à la musique.',
      'Prévoyez des coins où s’isoler, de quoi écrire une lettre, une boisson chaude toujours prête. Ne pressez aucune scène.',
    ],
    feelings: [
      'Ce que vous voudriez, au fond, c’est qu’on vous demande comment vous allez.',
      'Vous êtes las{|se|·se} de faire semblant, et il suffirait de peu pour que vous parliez.',
      'Vous regardez ces visages familiers en vous demandant lesquels vous reverrez.',
      'Il y a ici des gens à qui vous n’avez jamais su dire merci.',
      'Vous avez commencé dix fois la même lettre sans jamais la finir.',
      'Plus que tout, vous redoutez de repartir sans avoir compté pour personne.',
    ],
  },
};
