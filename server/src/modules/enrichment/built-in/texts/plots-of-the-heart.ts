import type { SidePlot } from './plot.js';

/** Guilt, loyalty and trust. */
export const HEART_PLOTS: SidePlot[] = [
  {
    titles: ['La faute d’un autre', 'Qui a pris <theItem> ?', 'Un coupable trop commode'],
    styles: ['DRAMATIC', 'MYSTERIOUS'],
    truth:
      '<A> passe pour avoir volé <item>. Le vol a été commis par <B>, qui assure sa défense par remords.[[ <C> réclame un châtiment.]][[ <D> a tout vu.]][[ <E> a acheté l’objet.]]',
    parts: [
      'On vous accuse d’avoir volé <item>, et l’on a trouvé son étui dans vos affaires. Vous n’y êtes pour rien. Seul soutien : <B>, qui a offert de vous défendre. Trouvez le coupable ; vous n’aviez dit qu’à une personne où vous rangiez votre sac.',
      'Vous avez volé <item> pour payer les soins d’un proche, et jeté l’étui dans le premier sac venu. On accuse maintenant <A>, dont vous avez pris la défense. Obtenez son acquittement sans vous perdre.',
      'On vous a volé <item>, et tout accuse <A>. Exigez un jugement public. Un détail vous trouble : <B> a parlé du fermoir cassé de l’étui, que vous n’aviez décrit à personne.',
      'Vous avez vu <B> glisser un étui dans un sac, et c’est <A> qu’on accuse. Mais vous étiez là pour voler aussi. Faites éclater la vérité sans avoir à témoigner.',
      '<B> vous a vendu <item> pour <sum>, et vous apprenez qu’on accuse <A> de l’avoir volé. Faites-vous rembourser avant qu’on ne le trouve sur vous.',
    ],
    steps: [
      'L’accusation est lancée en public.',
      '<A> et <B> enquêtent ensemble, dans deux directions opposées.',
      'Trois arbitres rendent leur verdict.',
    ],
    outcomes: [
      '<B> avoue, et <A> décide de plaider ou non pour {lui@B}.',
      'L’objet reparaît par miracle, et le soupçon demeure.',
      '<A> est condamné{e@A}, et apprend la vérité trop tard.',
    ],
    props: '<item>, son étui au fermoir cassé.',
  },
  {
    titles: ['Les lettres du mort', 'Un pieux mensonge', 'Des nouvelles de loin'],
    styles: ['INTIMATE'],
    truth:
      '<A> reçoit des lettres de son parrain, parti au loin. Il est mort depuis deux ans : <B> les écrit, pour tenir une promesse.[[ <C> les porte.]][[ <D> rapporte son legs.]][[ <E> veut ce legs.]]',
    parts: [
      'Votre parrain, parti au loin, vous écrit chaque mois, et n’a jamais été si tendre. Vous avez décidé de le rejoindre. <B> l’a vu en dernier : demandez-lui la route, et pourquoi son écriture a changé.',
      'Vous avez fermé les yeux d’un homme qui était le parrain d’une personne chère, <A>, et promis de lui épargner ce chagrin. Depuis deux ans, vous écrivez à sa place, et vous y mettez ce que vous n’osez pas dire. {Il@A} veut maintenant partir le retrouver.',
      '<B> vous paie pour remettre à <A> des lettres censées venir de loin. L’encre est parfois encore fraîche. Vous en avez une en poche : décidez de ce que vous en faites.',
      'Vous devez remettre <item> à <A>, de la part de son défunt parrain. Or {il@A} parle de lui au présent. <B> était à l’enterrement : demandez-lui des comptes.',
      'Un homme mort il y a deux ans vous devait <sum>, et <A> en hérite sans le savoir. Pour être payé{e}, il vous faut un témoin du décès : <B>.',
    ],
    steps: [
      '<A> annonce son départ.',
      'Une lettre arrive, qui cite un fait survenu le jour même.',
      '<B> doit parler, ou écrire une dernière lettre.',
    ],
    outcomes: [
      '<B> avoue, et la correspondance continue sous son vrai nom.',
      '<A> l’apprend par un tiers, et ne pardonne pas.',
      'Une lettre d’adieu clôt l’histoire, et <A> fait semblant d’y croire.',
    ],
    props: 'Trois lettres de la même main.',
  },
  {
    titles: ['La fuite', 'Une oreille de trop', 'Le piège dans <nook>'],
    styles: ['MYSTERIOUS'],
    truth:
      'Tous les projets que forme <A> sont connus d’avance. <B>, son bras droit, les raconte en toute confiance à <extra>, qui les revend.[[ <C> les achète.]][[ <D> est soupçonné{e@D}.]][[ <E> a le carnet des ventes.]]',
    parts: [
      'Trois fois, on a devancé vos projets. Vous avez chargé <B>, votre bras droit, de trouver le traître[[ ; vous penchez pour <D>]]. Confiez un faux secret différent à trois personnes, et voyez lequel vous revient.',
      '<A> vous a chargé{e} de trouver qui évente ses projets. En comparant les dates, vous avez compris : c’est vous, qui racontez tout à <extra>, votre vieil ami. Avouez, réparez, ou trouvez un autre coupable.',
      'Vous achetez à <extra> les projets que forme <A>, et cela vous a rapporté <sum>. Votre fournisseur n’est plus joignable : remontez à sa source, qui semble être <B>.',
      '<A> vous croit déloyal{e}, et <B> vous interroge sans oser vous regarder. Vous comptiez seulement partir travailler ailleurs. Lavez votre nom d’abord.',
      '<extra> a oublié chez vous un carnet : des dates de dîners avec <B>, et en face, des sommes. <A> le paierait cher ; l’autre, plus encore.',
    ],
    steps: [
      '<A> sème ses faux secrets.',
      'L’un d’eux lui revient, par un figurant.',
      '<B> doit livrer un nom.',
    ],
    outcomes: [
      '<B> avoue, et la fuite sert désormais à tromper l’adversaire.',
      'Un innocent est chassé.',
      '<A> comprend sans aide, et ne se fie plus à personne.',
    ],
    props: 'Un carnet de dates et de sommes.',
  },
  {
    titles: ['Le serment de vengeance', 'Dix ans après', 'Le nom sur le billet'],
    styles: ['EPIC', 'DRAMATIC'],
    truth:
      '<A> a juré de perdre la personne qui a ruiné sa famille. <B> a signé la saisie, sous la menace de <extra>, et verse depuis une pension anonyme à ses victimes.[[ <C> la porte.]][[ <D> attise la vengeance.]][[ <E> a gardé la lettre de menace.]]',
    parts: [
      'Il y a dix ans, une saisie a jeté les vôtres à la rue ; sans un bienfaiteur anonyme, vous n’auriez pas survécu. Vous venez d’apprendre qui l’a signée : <B>. Trouvez deux témoins et déshonorez cette personne en public. Vous aimeriez aussi remercier votre bienfaiteur.',
      'Il y a dix ans, <extra> vous a forcé{e} à signer une saisie injuste. Depuis, vous versez en secret une pension à la famille ruinée, et vous avez gardé les reçus. <A> en fait partie, et vous regarde avec haine. Vous voulez son pardon, mais pas l’acheter.',
      'Chaque année, vous portez à <A> une pension anonyme, et vous avez juré à <B> de ne jamais dire qui la verse. Empêchez le désastre sans vous parjurer.',
      'Vous convoitez la place qu’occupe <B>, et vous avez montré à <A> une vieille saisie portant sa signature. Vous en avez ôté la mention « sous contrainte ». Poussez à l’éclat.',
      'Vous avez copié jadis pour <extra> une lettre qui menaçait <B>. Elle apaiserait <A>, mais elle est de votre main.',
    ],
    steps: [
      '<A> cherche ses témoins.',
      'Un reçu de la pension refait surface.',
      'L’accusation est portée devant tous.',
    ],
    outcomes: [
      '<A> et <B> s’unissent contre le vrai coupable.',
      '<B> se laisse condamner sans un mot, et la pension cesse.',
      '<A> renonce à se venger, sans pardonner.',
    ],
    props: 'Un acte de saisie, des reçus, une lettre de menace.',
  },
  {
    titles: ['Le héros malgré lui', 'Une médaille de trop', 'Les honneurs dans <hall>'],
    styles: ['EPIC', 'INTIMATE'],
    truth:
      'On va honorer <A> pour avoir sauvé un enfant du feu. Le sauvetage est dû à <B>, qui se tait parce que sa lampe avait causé l’incendie.[[ <C> prépare le discours.]][[ <D> cherche l’incendiaire.]][[ <E> a soigné la brûlure.]]',
    parts: [
      'On va vous remettre <sum> pour avoir tiré un enfant des flammes. En vérité, quelqu’un vous l’a mis dans les bras avant de s’enfuir, et vous avez cru reconnaître <B>. Vous avez besoin de cet argent. Sachez pourquoi {il@B} se tait.',
      'Votre lampe a mis le feu à un entrepôt où vous n’aviez rien à faire. Vous en avez sorti un enfant, que vous avez confié à <A> avant de fuir. Qu’{il@A} garde la gloire, pourvu que personne ne voie votre bras brûlé.',
      'Vous ferez l’éloge du jour, consacré à <A> et à son sauvetage. Recueillez des témoignages : celui de l’enfant décrit plutôt <B>.',
      'L’entrepôt qui a brûlé était à vous, et vous y avez trouvé une lampe gravée. <A> était sur place bien vite, et <B> ne se sert plus que d’un bras. Faites payer quelqu’un.',
      'Vous avez pansé <B> le soir de l’incendie, en jurant de vous taire. <A>, qu’on fête, n’avait pas un cheveu roussi. Cette injustice vous est insupportable.',
    ],
    steps: [
      'La cérémonie est annoncée.',
      'La lampe retrouvée passe de main en main.',
      '<A> doit raconter son exploit devant tous.',
    ],
    outcomes: [
      '<A> rend justice à <B>, et la récompense paie les dégâts.',
      'Le mensonge tient, et les lie pour toujours.',
      'On ne retient que l’incendie, et le déshonneur est partagé.',
    ],
    props: 'Une médaille, une lampe gravée, un bandage.',
  },
];
