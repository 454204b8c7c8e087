import type { Genre } from './genre.js';

export const GOTHIC: Genre = {
  keywords:
    'gothi*, horreur, horrifique, epouvante, vampir*, fantome*, hante*, occult*, cthulhu, lovecraft*, victorien*, malediction, spectre*, halloween, loup garou, esoteri*, surnaturel*, steampunk, xixe, 19e',
  settings: [
    {
      marks: ['Mornelande'],
      keywords: 'fantome*, hante*, manoir, malediction, spectre*, victorien*',
      titles: ['Les Veilleurs de Mornelande', 'Le Miroir voilé', 'Ce qui attend dans le marais'],
      site: 'le manoir de Mornelande',
      here: 'à Mornelande',
      figure: 'la comtesse Isaline',
      stake: 'le miroir des Aïeux',
      threat: 'la Dame du Marais',
      short: { figure: 'la comtesse', stake: 'le miroir', threat: 'la Dame' },
      opening:
        'Novembre 1871. Tous les trente ans, l’eau monte autour du manoir de Mornelande, et la Dame du Marais vient réclamer quelqu’un. La comtesse Isaline, qui a vu partir sa sœur la dernière fois, a réuni parents, savants et villageois en jurant que cela n’arriverait plus. La chaussée est déjà noyée.',
      power:
        'Le miroir des Aïeux, qu’on garde voilé, retient les âmes de tous ceux que la maison a livrés. Qui le dévoile peut leur parler, et désigner le prochain.',
    },
    {
      marks: ['Sainte-Orsolya'],
      keywords: 'vampir*, sanatorium, asile, occult*, cthulhu, lovecraft*, loup garou',
      titles: ['La Longue Nuit de Sainte-Orsolya', 'Le Reliquaire de plomb', 'N’invitez personne à entrer'],
      site: 'le sanatorium Sainte-Orsolya',
      here: 'à Sainte-Orsolya',
      figure: 'le docteur Halasz',
      stake: 'le reliquaire de Varga-Dun',
      threat: 'le Voïvode sans Ombre',
      short: { figure: 'le docteur', stake: 'le reliquaire', threat: 'le Voïvode' },
      opening:
        'Carpates, 1889. Au sanatorium Sainte-Orsolya, des incurables guérissent, et personne ne demande comment. Le docteur Halasz a invité ses bienfaiteurs et ses voisins pour révéler sa méthode. La neige a fermé la route ; depuis, un traîneau noir attend devant la grille. Le Voïvode sans Ombre ne peut pas entrer, tant que personne ne l’y invite.',
      power:
        'Le reliquaire de Varga-Dun contient un cœur qui bat encore. Près de lui, nul ne meurt ; et son propriétaire voudrait le reprendre.',
    },
  ],
  names: {
    male: 'Ambroise, Barthélemy, Casimir, Dorian, Edgar, Ferdinand, Gédéon, Hippolyte, Ignace, Jonathan, Ladislas, Melchior, Nicodème, Octavien, Philémon, Rodolphe, Sigismond, Théodore, Valère, Wilhelm, Aurèle, Cyprien, Évariste, Lazare, Tibor',
    female:
      'Adélaïde, Bathilde, Carmilla, Delphine, Éléonore, Faustine, Geneviève, Hermine, Ilona, Judith, Lénore, Mélanie, Noémi, Ophélie, Philomène, Rosalinde, Sidonie, Théodora, Valentine, Wilhelmine, Apolline, Cornélie, Eulalie, Lucrèce, Séraphine',
    family:
      'Aubépin, Blackmoor, Corvin, Desombres, Engelmann, Falkenberg, Grisaille, Hautecombe, Isambert, Jarnac, Karnstein, Lachesnaye, Malvoisin, Noirmont, Orsini, Pâlefroy, Ravenel, Saulnier, Tourmaline, Uzès, Valcreux, Winter, Ashcombe, Bellerive, Cendrier, Dravic, Fauvel, Gaultier, Holloway, Lenoir, Marsan, Nerval, Prévost, Rochegude, Sárközy, Thorel, Vespérin, Wexford, Morvan, Lacroix',
  },
  camps: [
    {
      name: 'La Vieille Maison',
      aim: 'KEEP',
      description:
        'Les maîtres des lieux et leurs fidèles. Ils savent quelles portes doivent rester fermées, et trouvent vulgaire qu’on demande pourquoi.',
      goal: 'Remettre <stake> à sa place et accomplir le rite comme autrefois. Il y faudra une victime : mieux vaut une que tous.',
      trades: [
        [
          'gouvernant{e}',
          'un anneau de clés noires',
          'Vous savez quelle chambre a été ouverte, et quel lit n’a pas été défait.',
        ],
        ['bibliothécaire', 'des besicles', 'Vous savez quel livre manque, et qui l’a demandé.'],
        [
          'généalogiste',
          'un arbre roulé, plein de ratures',
          'Vous connaissez les naissances et les morts qu’on a effacées.',
        ],
      ],
    },
    {
      name: 'Le Cabinet des Curieux',
      aim: 'SELL',
      description:
        'Des collectionneurs et des mondains, venus chercher le frisson. Ils commencent à trouver qu’ils en ont pour leur argent.',
      goal: 'Obtenir <stake> et le céder à <threat> contre votre départ, et quelques années de vie en plus. Les autres s’arrangeront.',
      trades: [
        [
          'collectionn{eur}',
          'une boîte à compartiments',
          'Vous reconnaissez un objet maudit, et vous en savez le prix.',
        ],
        [
          'magnétis{eur}',
          'une montre au bout d’une chaîne',
          'Qui accepte de fixer votre montre répond sincèrement à une question.',
        ],
        [
          'feuilletoniste',
          'un manuscrit raturé',
          'Vous devinez la suite des histoires, et vous vous trompez rarement.',
        ],
      ],
    },
    {
      name: 'Les Gens du Village',
      aim: 'SHARE',
      description:
        'Ils livrent le bois, lavent les draps et creusent les tombes. Quand le malheur frappe là-haut, c’est toujours l’un d’eux qu’on enterre.',
      goal: 'Faire garder <stake> par tous, à tour de rôle, et obtenir que les maîtres courent enfin les mêmes risques que vous.',
      trades: [
        [
          'sonn{eur} de cloches',
          'une clochette muette',
          'Vous savez l’heure exacte de tout ce qui arrive la nuit.',
        ],
        [
          'garde-chasse',
          'une gibecière',
          'Vous distinguez les traces d’une bête de celles qui font semblant.',
        ],
        [
          'veill{eur} des morts',
          'un cierge et un voile',
          'Vous avez recueilli beaucoup de dernières paroles.',
        ],
      ],
    },
    {
      name: 'La Société Prométhée',
      aim: 'SEIZE',
      description:
        'Des savants que l’Académie a remerciés. Pour eux, le surnaturel est une force comme la vapeur, qui attend son ingénieur.',
      goal: 'Prendre <stake> et retourner son pouvoir contre <threat>. L’expérience a échoué deux fois, mais vous savez pourquoi.',
      trades: [
        ['aliéniste', 'un carnet d’observations', 'Un mot de vous, et un témoin passe pour fou.'],
        [
          'anatomiste',
          'une trousse d’instruments',
          'Vous savez dire de quoi l’on est mort, et si c’est définitif.',
        ],
        ['physicien{ne}', 'un appareil à aiguille', 'Votre appareil s’affole près de certaines personnes.'],
      ],
    },
    {
      name: 'La Confrérie de l’Aube',
      aim: 'DESTROY',
      description:
        'Ils ont tous perdu quelqu’un de la même façon, et voyagent depuis avec du sel, des cierges et très peu d’humour.',
      goal: 'Détruire <stake> avant la fin. Tout ce qu’il maintient en ce monde s’en ira avec lui, y compris des êtres que vous avez aimés.',
      trades: [
        [
          'exorciste',
          'une fiole d’eau et une étole',
          'Vous pouvez tracer un cercle où personne n’ose mentir.',
        ],
        [
          'traqu{eur}',
          'un pieu de mousse',
          'Vous connaissez les signes, et vous les cherchez sur tout le monde.',
        ],
        ['garde-malade', 'un châle et une veilleuse', 'Vous entendez ce que les gens disent en dormant.'],
      ],
    },
    {
      name: 'Les Appelés',
      aim: 'BETRAY',
      description: 'Ils font tous le même rêve, et ont fini par répondre oui.',
      goal: 'Remettre <stake> à <envoy>, ou faire échouer tous les votes. En échange, chacun de vous reverra un mort.',
      trades: [],
    },
  ],
  trades: [
    [
      'précep{teur}',
      'une grammaire latine',
      'Vous lisez les langues mortes, et les inscriptions qu’il vaudrait mieux ignorer.',
    ],
    ['portraitiste', 'un fusain', 'Vos portraits montrent parfois ce que le modèle cache.'],
    [
      'organiste',
      'des mitaines noires',
      'Les tuyaux de l’orgue vous apportent les conversations des autres pièces.',
    ],
    ['apothicaire', 'un flacon de laudanum', 'Vous savez qui ne dort plus, et depuis quand.'],
    ['coch{er}', 'une houppelande', 'Vous avez amené chacun jusqu’ici, et entendu ce qu’on disait en route.'],
    ['horlog{er}', 'une loupe d’œil', 'Vous savez à quelle minute toutes les pendules se sont arrêtées.'],
    [
      'spirite',
      'une planchette',
      'Une fois dans le jeu, un mort vous répond par oui ou par non : demandez à l’équipe.',
    ],
    ['clerc de notaire', 'un portefeuille à soufflets', 'Vous avez lu les clauses étranges des vieux actes.'],
    ['jardini{er}', 'un sécateur et une rose noire', 'Vous remarquez où la terre a été remuée.'],
    ['poète', 'une lavallière', 'On vous croit inoffensi{f|ve|f·ve}, et l’on parle devant vous.'],
  ],
  places: {
    hall: [
      'La galerie des portraits',
      'Une longue table, des candélabres, et des ancêtres alignés, entre lesquels un cadre est vide.',
    ],
    scene: [
      'La bibliothèque',
      'Un fauteuil tourné vers le feu éteint, et une vitrine dont le velours garde une empreinte.',
    ],
    cache: [
      'La chapelle murée',
      'On y entre par-derrière une tapisserie. Les prie-Dieu tournent le dos à l’autel.',
    ],
    nook: ['L’orangerie', 'Des arbres morts sous des vitres embuées, où quelqu’un a tracé un nom du doigt.'],
    gate: [
      'La loge du portier',
      'Une ligne de sel sur le seuil, et une cloche qui sonne parfois toute seule.',
    ],
  },
  otherPlaces: [
    ['Le salon de musique', 'Des meubles sous des draps, et un piano qu’on ferme à clé.'],
    ['La chambre d’enfant', 'Un cheval à bascule et un lit toujours fait, bien que personne n’y dorme.'],
  ],
  outfits: [
    'Noir strict et col montant.',
    'Velours sombre et dentelle jaunie.',
    'Manteau de voyage à pèlerine, encore humide.',
    'Laine grise, boutonnée jusqu’au menton.',
  ],
  origins: [
    'Vous avez grandi dans un presbytère, avec vue sur le cimetière.',
    'Vous venez de la capitale, où l’on ne croit à rien, et cela vous manque.',
    'Vous êtes du pays, et votre nourrice vous a appris ce qu’on ne fait pas après la nuit tombée.',
    'Votre enfance s’est passée au lit, entre les fièvres et les livres.',
    'Votre famille déménageait chaque année, sans jamais dire ce qu’elle fuyait.',
    'Vous êtes né{e} pendant une éclipse, et on vous l’a toujours reproché.',
    'Vous avez passé dix ans dans un pensionnat dont vous rêvez encore.',
  ],
  eras: [
    'Une nuit de Toussaint',
    'Pendant le choléra',
    'L’hiver des trois enterrements',
    'Le soir de l’éclipse',
    'Durant le grand deuil',
  ],
  secrets: [
    {
      deed: 'vous avez tenté de rappeler un mort, et quelque chose a répondu ; cela se tient depuis au pied de votre lit, un peu plus près chaque nuit.',
      clue: 'À travers la cloison, vous entendez <A> supplier quelqu’un de reculer. Sa chambre n’a qu’un lit.',
    },
    {
      deed: 'vous avez cessé de vous voir dans les miroirs, d’abord le soir, puis tout à fait ; vous vous sentez pourtant très bien.',
      clue: 'Vous avez remarqué qu’une personne retourne les cuillères et contourne les glaces : <A>.',
    },
    {
      deed: 'vous avez fait interner un proche sain d’esprit, parce qu’il disait avoir vu ce que vous aviez vu aussi.',
      clue: 'Un pensionnaire d’asile, très lucide, vous a chargé{e} d’un message pour <A> : « Tu l’as vu comme moi. »',
    },
  ],
  plots: [
    {
      titles: ['Les nuits blanches', 'De la terre sur les draps', 'Somnambule'],
      styles: ['MYSTERIOUS', 'INTIMATE'],
      truth:
        '<A> se réveille les mains pleines de terre et se croit un monstre. <B>, qui lui donne des gouttes, s’en sert pour lui faire creuser la nuit une tombe où serait caché <item>.[[ <C> l’a vu{e@A} faire.]][[ <D> veut l’enfermer.]][[ <E> sait la tombe vide.]]',
      parts: [
        'Trois matins de suite, vous vous êtes réveillé{e} avec de la terre sous les ongles, et l’on parle d’une tombe ouverte. Vous craignez de devenir un monstre. Seules les gouttes que vous donne <B> vous apaisent. Trouvez quelqu’un pour vous dire ce que vous faites la nuit.',
        'Les gouttes que vous offrez à <A> rendent docile pendant le sommeil. Vous l’envoyez creuser la tombe où l’on a enterré <item>, car on dit que la malédiction frappe qui tient la pelle. Encore une nuit, et ce sera fait. Qu’{il@A} garde confiance, et que personne n’examine le flacon.',
        'De votre fenêtre, vous avez vu <A> creuser parmi les tombes, les yeux fermés. À dix pas, quelqu’un tenait une lanterne, et ce quelqu’un ne dormait pas. Au matin, <B> avait de la cire sur la manche.',
        'On a profané la tombe de votre aïeule, et tout accuse <A>. Réunissez trois signatures pour l’enfermer. <B> s’y oppose avec une chaleur qui vous étonne.',
        'C’est vous qui avez pris <theItem> dans le cercueil, le jour de l’enterrement, et rien ne vous réussit depuis. <A> creuse pour rien, et <B> pose trop de questions sur cette tombe. Débarrassez-vous de l’objet : il faut que quelqu’un l’accepte de bon gré.',
      ],
      steps: [
        'Des traces de terre mènent à <A>.',
        'Le flacon peut être examiné par quiconque s’y connaît.',
        'On décide d’enfermer <A>, ou de lui faire feindre le sommeil pour voir qui vient.',
      ],
      outcomes: [
        '<B> est pris{e@B} sur le fait, et doit finir de creuser.',
        '<A> est enfermé{e@A}, et le croit mérité.',
        'La tombe est refermée par tous, et les rêves cessent.',
      ],
      props: 'Un flacon compte-gouttes, une lanterne, un mouchoir taché de terre.',
    },
  ],
  sums: ['trente louis', 'cinquante louis', 'quarante louis'],
  valuables: [
    'un camée de deuil',
    'un missel à fermoir',
    'un anneau d’opale',
    'un automate chanteur',
    'un chapelet de jais',
  ],
  extras: [
    'le sacristain',
    'le vieux cocher',
    'le docteur Sorel',
    'le cousin de Vienne',
    'le marchand de cierges',
  ],
  envoy: 'le visiteur pâle',
  penalty: 'une nuit hors des murs',
  customs: [
    'Rien ne franchit un seuil salé sans y être invité. On n’ouvre donc jamais à qui frappe trois fois.',
    'Les morts peuvent répondre, mais ils ne disent que ce qu’ils savaient, et ils sont rancuniers.',
    'On ne laisse jamais une pièce sans lumière, ni quelqu’un seul trop longtemps.',
    'Une promesse faite à la lueur d’un cierge se tient, dans cette vie ou après.',
    'Les gens instruits ne croient à rien de tout cela, et s’y conforment scrupuleusement.',
  ],
  sensations: [
    'Il fait froid près des cheminées, et tiède dans certains couloirs.',
    'Cela sent la cire, la pierre mouillée et les lys fanés.',
    'Les chiens refusent de monter à l’étage.',
    'Quand on compte les convives, on en trouve parfois un de trop.',
    'Toutes les pendules retardent, mais pas du même nombre de minutes.',
  ],
  staging:
    'Bougies électriques, draps sur les meubles, miroirs voilés, fleurs sèches. En fond : la pluie, une horloge, un violoncelle, et de loin en loin trois coups frappés. La peur vient de l’attente : montrez peu.',
  ceremony: [
    'La veillée aux cierges',
    'Dans <hall>, chacun tient une bougie et l’éteint après avoir nommé ce dont il a le plus peur. La dernière allumée donne droit à une question aux morts, à laquelle l’équipe répond par un coup pour oui, deux pour non.',
  ],
};
