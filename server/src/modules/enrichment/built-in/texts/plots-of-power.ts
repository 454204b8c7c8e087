import type { SidePlot } from './plot.js';

/** Mandates, treaties and laws. */
export const POWER_PLOTS: SidePlot[] = [
  {
    titles: ['La pétition', 'Dix signatures', 'Le premier nom de la liste'],
    styles: ['EPIC', 'DRAMATIC'],
    truth:
      '<A> fait signer une pétition contre une taxe injuste. <B>, qui doit la percevoir et la déteste, a ordre de livrer à <extra> le premier nom de la liste.[[ <C> veut retirer sa signature.]][[ <D> a ajouté une ligne au texte.]][[ <E> sait que la taxe a expiré.]]',
    parts: [
      'Une taxe sur l’eau étrangle les plus pauvres, et il vous faut dix signatures pour la faire abolir. Personne ne veut figurer en tête. Celle qui compterait double serait donnée par <B>, qui la perçoit, et que vous avez vu{e@B} payer pour une veuve.',
      'Vous percevez une taxe qui vous fait honte. <A> lance une pétition, et <extra> exige que vous lui livriez le premier nom de la liste, sous peine de perdre votre place. Si l’on signait en cercle, il n’y aurait pas de premier : soufflez l’idée sans vous découvrir.',
      'Dans un élan de courage, vous avez signé la pétition que fait circuler <A>. Depuis, <B> a noté votre nom, et vous ne dormez plus. Faites-le rayer, ou trouvez tant de signataires qu’on ne vous remarquera plus.',
      'En recopiant la pétition pour <A>, vous avez ajouté en tout petit une ligne qui vous nomme à la tête des finances. Faites signer le plus de monde possible, et vite, sans laisser à personne le temps de lire.',
      'Vous détenez l’acte qui a créé la taxe sur l’eau : elle devait cesser il y a trois ans. <A> l’ignore, et <B> la perçoit toujours. Sachez où va l’argent avant de choisir à qui le montrer.',
    ],
    steps: [
      '<A> harangue les passants, pétition en main.',
      'Un message somme <B> de fournir un nom.',
      'Le texte est lu en entier devant trois notables.',
    ],
    outcomes: [
      '<B> signe aussi, et la taxe tombe.',
      'La taxe est abolie, mais <A> paie pour tous.',
      'Les signatures manquent, et la liste sert à punir ceux qui ont osé.',
    ],
    props: 'Une pétition sur une grande feuille, un ordre écrit, l’acte qui crée la taxe.',
  },
  {
    titles: ['Le traité du puits', 'Deux mandats', 'La paix avant ce soir'],
    styles: ['EPIC'],
    truth:
      '<A> et <B> négocient pour deux familles qui se disputent un puits. L’une ne tient qu’à l’eau, l’autre qu’à la tombe voisine, mais les deux ont ordre de tout exiger.[[ <C> arbitre, et se fait payer à l’heure.]][[ <D> vit de la querelle.]][[ <E> a déplacé la borne.]]',
    parts: [
      'Une famille vous a chargé{e} d’obtenir le terrain du vieux puits, réclamé par <B> pour une autre. Exigez tout. En vérité, seule l’eau compte : leur citerne est à sec, et il ne faut pas que cela se sache. Rapportez un traité signé devant deux témoins.',
      'Vous négociez contre <A> le terrain du vieux puits, avec ordre de ne rien lâcher. Vos mandants se moquent de l’eau : ils ont enterré là un aïeul banni, ce qui est interdit. Obtenez que personne n’y creuse jamais, sans dire pourquoi.',
      'Vous arbitrez entre <A> et <B>, et l’on vous paie à la séance. Vous avez deviné qu’un accord tiendrait en deux lignes. Il vous faut encore trois séances pour solder vos dettes, mais un échec ruinerait votre nom.',
      'Vous vendez de l’eau à la famille que représente <A>, et des clôtures à celle que défend <B>. La paix vous coûterait <sum> par an. Rapportez à chaque côté une insulte venue de l’autre.',
      'Enfant, vous avez déplacé par jeu la borne du vieux puits, et deux familles se haïssent depuis. Vous avez gardé le plan d’origine. Faites-le parvenir à <A> ou à <B> sans qu’on remonte jusqu’à vous.',
    ],
    steps: [
      'La première séance tourne court.',
      'Les deux familles écrivent : sans accord aujourd’hui, elles en viendront aux mains.',
      'Un traité est rédigé, ou déchiré, devant témoins.',
    ],
    outcomes: [
      '<A> et <B> se disent la vérité : l’eau d’un côté, la terre de l’autre.',
      'On coupe le terrain en deux, ce qui ne convient à personne.',
      'Un secret est éventé, et sert à dicter une paix humiliante.',
    ],
    props: 'Deux mandats cachetés, un plan du terrain, un traité vierge.',
  },
  {
    titles: ['La plume de l’ombre', 'Le grand discours', 'Les mots d’un autre'],
    styles: ['DRAMATIC', 'INTIMATE'],
    truth:
      '<A> doit sa renommée à des discours qu’écrit <B>. Cette fois, <B> garde la dernière page tant que son nom ne sera pas cité.[[ <C> veut débaucher cette plume.]][[ <D> a changé de vie pour une de ces phrases.]][[ <E> a ramassé les brouillons.]]',
    parts: [
      'On attend de vous un grand discours aujourd’hui, et vous n’en avez jamais écrit un seul : tout vous est fourni par <B>, qui refuse de livrer la dernière page. Les idées sont pourtant bien les vôtres. Négociez, ou parlez pour la première fois sans papier.',
      'Depuis sept ans, <A> récolte les bravos avec vos phrases. Vous gardez la fin de son prochain discours tant qu’{il@A} n’aura pas promis de vous nommer. Vous pourriez le prononcer vous-même, si parler à plus de trois personnes ne vous terrifiait pas : exercez-vous.',
      'Vous devez répondre au discours que prononcera <A>, qui vous écrase à chaque fois. Or vous avez vu <B> remuer les lèvres avec un mot d’avance. Offrez-lui <sum> pour changer de maître.',
      'Une phrase prononcée par <A> vous a fait tout quitter : « On ne possède que ce qu’on a osé perdre. » Vous le regrettez un peu. Demandez-lui ce qu’{il@A} voulait dire au juste ; <B> a rougi quand vous l’avez citée.',
      'Vous avez ramassé les brouillons d’un discours signé par <A>, mais raturés par <B>, avec en marge des remarques féroces sur les notables. Tirez-en une faveur de chaque côté.',
    ],
    steps: [
      'L’heure du discours est affichée.',
      'Une répétition s’arrête net, au bas de l’avant-dernière page.',
      '<A> prend la parole, avec ou sans sa conclusion.',
    ],
    outcomes: [
      '<A> appelle <B> à ses côtés pour lire la fin.',
      '<A> improvise, maladroitement, et touche plus que jamais.',
      '<B> livre une page piégée, qui est lue jusqu’au bout.',
    ],
    props: 'Un discours en trois pages, des brouillons annotés.',
  },
  {
    titles: ['La loi oubliée', 'L’article douze', 'Maître pour une heure'],
    styles: ['EPIC', 'MYSTERIOUS'],
    truth:
      '<A> a retrouvé une vieille loi : qui réunit cinq parrains peut rendre un édit. <B>, qui devait la faire abolir, en cache la seconde page : l’auteur de l’édit en paie les frais.[[ <C> monnaie son parrainage.]][[ <D> se porte candidat{e@D} aussi.]][[ <E> attend une grâce.]]',
    parts: [
      'Vous avez déniché une loi jamais abolie : qui réunit cinq parrains peut rendre un édit, un seul. Vous voulez effacer toutes les dettes. Il vous faut encore faire certifier la page par <B>, qui s’y connaît en vieux textes et qui a pâli en la voyant.',
      '<A> brandit une vieille loi que vous aviez juré avoir fait abolir ; vous aviez oublié. Vous en gardez la seconde page : l’auteur d’un édit en paie tous les frais. La montrer, c’est avouer votre négligence. Trouvez un autre moyen de l’arrêter, si vous pouvez.',
      '<A> cherche cinq parrains pour rendre un édit, et trois personnes feront comme vous. Or on vous doit <sum>, et il est question d’effacer les dettes. Faites écrire une exception à votre nom.',
      'Si une vieille loi permet à <A> de rendre un édit, elle vous le permet aussi. Le vôtre donnerait un jour de repos à tout le monde. Trouvez cinq parrains plus vite, quitte à débaucher <C>.',
      'Votre frère a été banni pour une broutille, et un édit pourrait le rappeler. <A> et <D> en préparent deux, rivaux : donnez votre parrainage à qui ajoutera son nom, et exigez-le par écrit.',
    ],
    steps: [
      'La vieille loi est criée dans <hall>.',
      'Les parrainages se marchandent, et <B> doit dire si le texte est authentique.',
      'L’édit est proclamé, sous réserve de l’accord de l’équipe.',
    ],
    outcomes: [
      '<A> rend son édit, et en découvre le prix.',
      '<B> avoue à temps, et l’on rédige ensemble un texte plus sage.',
      'La page est déclarée fausse, et <A> passe pour faussaire.',
    ],
    props: 'Une loi en deux pages, cinq rubans de parrainage.',
  },
  {
    titles: ['Le prête-nom', 'La marionnette', 'Une signature en blanc'],
    styles: ['DRAMATIC', 'MYSTERIOUS'],
    truth:
      '<A> a placé <B> à la tête de la caisse de secours pour la diriger en sous-main, et garde sa démission signée d’avance. <B> a pris goût à la tâche.[[ <C> demande un secours.]][[ <D> en attend un de complaisance.]][[ <E> porte les ordres, et les retouche.]]',
    parts: [
      'Trop impopulaire pour tenir la caisse de secours, vous y avez fait nommer <B>, dont vous gardez la démission signée, sans date. Il y reste <sum>, de quoi payer un appui[[ que vous vend <D>]]. Or votre créature se met à avoir des idées. Rappelez-la à l’ordre, sans bruit.',
      'Vous ne présidez la caisse de secours que pour obéir à <A>, qui détient votre démission signée. Mais vous avez lu les demandes, et vous voulez donner l’argent à qui en a besoin. Reprenez ce papier, ou rendez-vous si populaire qu’il ne serve plus à rien.',
      'Votre toit s’est effondré, et <B> vous a promis un secours, les larmes aux yeux. Puis <A> lui a dit un mot, et tout est à l’étude. Découvrez qui décide vraiment, et plaidez là.',
      '<A> vous a promis l’argent de la caisse de secours en échange de votre appui. Il vous suffit de raconter un malheur crédible à <B>. Inventez-le, trouvez un témoin, et évitez <C>, dont le malheur est vrai.',
      'Vous portez à <B> les ordres secrets que dicte <A>, et depuis des mois vous les adoucissez en chemin : la caisse de secours, au fond, c’est vous. Empêchez-les de comparer leurs versions.',
    ],
    steps: [
      '<B> reçoit les demandeurs en audience.',
      '<A> menace de dater la démission.',
      'Le secours est attribué en public.',
    ],
    outcomes: [
      '<B> désobéit, et garde sa place par acclamation.',
      '<A> sort la démission, et révèle du même coup sa manœuvre.',
      '<B> obéit encore, et obtient en échange que ce soit la dernière fois.',
    ],
    props: 'Une démission sans date, une cassette, trois demandes de secours.',
  },
];
