import type { SidePlot } from './plot.js';

export const SKELETON_NOTICE =
  '*Ceci est un squelette écrit par le générateur intégré, sans IA : retravaillez-le pour en faire votre jeu.*';

/** Roles G to L, which fit every main plot. */
export const WITNESSES = [
  {
    summary: '<G> mène l’enquête officielle.',
    part: 'Faute de mieux, c’est à vous qu’on a confié l’enquête sur la disparition de <figure>. Vous pouvez poser à chacun trois questions devant témoin, et vous présenterez vos conclusions à l’assemblée. Établissez qui était où entre dix heures et une heure. Deux personnes n’étaient pas dans leur lit : <B> et <D>, qui jure n’avoir fait que prendre l’air.',
  },
  {
    summary: '<H> a vu quelqu’un approcher de la cachette.',
    part: 'Vous ne dormiez pas, cette nuit. Vous avez vu une silhouette entrer dans <cache> avec un paquet, et ressortir sans rien. À la démarche, c’était <B> ou <E>. Vous n’avez rien trouvé en fouillant vite : il faut connaître l’endroit exact. Prêchez le faux auprès des deux, et voyez qui pâlit.',
  },
  {
    summary: '<I> possède une copie de <stake>, qui peut tromper un temps.',
    part: 'Il y a un mois, vous avez fait fabriquer une copie de <stake>, dans l’idée d’un échange que vous n’avez jamais osé. Si on la trouve sur vous, vous êtes perdu{e} ; bien placée, elle vaut une fortune. <A> semble aux abois et pourrait l’acheter. Évitez <G>, qui fouine partout.',
  },
  {
    summary: '<J> a fourni un faux alibi à <A>.',
    part: 'Ce matin, <A> vous a demandé de dire que vous aviez passé la nuit à jouer aux cartes ensemble. Vous avez accepté, car cela vous arrange : vous fouilliez alors les affaires d’une autre personne, <I>, où vous avez entrevu quelque chose qui ressemblait fort à <stake>. Découvrez ce que couvre votre mensonge avant de le répéter sous serment.',
  },
  {
    summary: '<K> convoite la succession, et peut briser cet alibi.',
    part: '<figure> vous avait laissé entendre que vous lui succéderiez, sans jamais l’écrire. Il vous faut <stake> et des voix. Vous avez un atout : <A> et <J> prétendent avoir joué aux cartes toute la nuit, or le seul jeu était dans votre poche. Monnayez ce détail, ou offrez-le à <G> contre son soutien.',
  },
  {
    summary: '<L> a promis <stake> à un acheteur, et paie les renseignements.',
    part: 'Vous avez promis <stake> à un acheteur qui ne plaisante pas, et touché <sum> d’avance. On vous a devancé{e}. Employez cet argent à acheter des renseignements : <H> a vu quelque chose cette nuit, et <C> a visiblement peur. Si vous ne pouvez pas livrer, il vous faudra un protecteur, et <K> cherche des voix.',
  },
];

/** A second main intrigue, which leaves the first one's truth alone. */
export const SEQUEL: SidePlot = {
  titles: ['Les Voix achetées', 'L’Urne à double fond'],
  styles: [],
  truth:
    '**La vérité.** Le vote de l’assemblée est truqué d’avance. <A> a fait préparer une urne à double fond, pour le compte de <threat>. <B> l’a fournie sans comprendre, et en a gardé la commande écrite.[[ <C> doit dépouiller.]][[ <D> a vu les faux bulletins.]]',
  parts: [
    'On vous a promis la vie sauve pour les vôtres si l’assemblée cède à <threat>. Vous avez fait garnir de faux bulletins le double fond de l’urne. Reprenez à <B> la commande écrite de votre main, et veillez à ce que personne ne réclame un vote à main levée.',
    'Vous avez procuré à <A> une urne à double fond, « pour un tour d’adresse ». Vous venez de la reconnaître dans <hall>. Vous avez gardé sa commande écrite : elle l’accuse, et vous aussi. Trouvez quelqu’un qui vous croira.',
    'Vous dépouillerez le vote, et <A> vous a offert <sum> pour ne pas regarder l’urne de trop près. Vous n’avez pas encore répondu. <B> tourne autour de cette urne : demandez-lui pourquoi.',
    'Vous avez trouvé dans <nook> des bulletins déjà remplis, tous de la même main. <A> et <B> y sont passés avant vous. Obtenez une ligne de leur écriture sans éveiller les soupçons.',
  ],
  steps: [
    'L’urne est installée à la vue de tous.',
    'Un bulletin déjà rempli circule.',
    'Au dépouillement, il y a plus de bulletins que de votants.',
  ],
  outcomes: [
    'La fraude est prouvée : on revote à main levée, et <A> risque <penalty>.',
    'Elle passe inaperçue : <threat> l’emporte sans combattre.',
    'Un camp la découvre et remplace les faux bulletins par les siens.',
  ],
  props: 'Une urne à double fond, des bulletins remplis, la commande écrite.',
};
