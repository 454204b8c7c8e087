import type { Genre } from './genre.js';

export const WASTELAND: Genre = {
  keywords:
    'post apo*, postapo*, apocalyp*, surviv*, zombie*, effondrement, bunker, nucleaire, radioact*, wasteland, fin du monde, mutant*, pandemie',
  settings: [
    {
      marks: ['Haute-Écluse'],
      keywords: 'eau, desert, secheresse, pillard*, effondrement',
      titles: ['La Soif de Haute-Écluse', 'Trente et un ans après', 'Jusqu’à la dernière goutte'],
      site: 'Haute-Écluse',
      here: 'à Haute-Écluse',
      figure: 'la mère Cardan',
      stake: 'le filtre Osmo-9',
      threat: 'la Horde du Sel',
      short: { stake: 'le filtre', threat: 'la Horde' },
      opening:
        'Trente et un ans après la Chute, Haute-Écluse est le seul endroit de la vallée où l’on boit sans tomber malade. La mère Cardan, qui a fondé la colonie dans un vieux barrage, a convoqué tous les clans pour le partage annuel de l’eau. Cette année, la Horde du Sel a suivi les caravanes, et campe sur la route.',
      power:
        'Le filtre Osmo-9 est le dernier de son espèce, et tient dans un sac. Sans lui, l’eau des citernes sera imbuvable dans trois jours ; avec lui, on peut fonder une ville n’importe où.',
    },
    {
      marks: ['Abri Soixante'],
      keywords: 'bunker, abri, zombie*, virus, pandemie, nucleaire, infect*',
      titles: ['Les Portes de l’Abri Soixante', 'La Souche Lazare', 'Ceux du dehors'],
      site: 'l’Abri Soixante',
      here: 'dans l’Abri Soixante',
      figure: 'le professeur Valmorin',
      stake: 'le sérum Lazare',
      threat: 'la Milice des Cendres',
      short: { figure: 'le professeur', stake: 'le sérum', threat: 'la Milice' },
      opening:
        'Voilà vingt-six ans que la fièvre grise a vidé les villes, et que ses malades errent à la surface. Dans l’Abri Soixante, le professeur Valmorin vient d’annoncer qu’il a trouvé un remède, et d’ouvrir la porte aux délégués des campements voisins. La nouvelle est allée trop loin : la Milice des Cendres a pris position devant l’entrée.',
      power:
        'Le sérum Lazare tient dans un seul flacon. Il y a de quoi immuniser vingt personnes tout de suite, ou de quoi en produire pour tous en un an, si tout va bien.',
    },
  ],
  names: {
    male: 'Abel, Basile, Cosme, Dan, Enzo, Franck, Gabin, Hakim, Ivan, Jonas, Karim, Loup, Malo, Nino, Oscar, Pablo, Rémi, Sam, Tonio, Ulysse, Vince, Yanis, Zack, Brice, Marius',
    female:
      'Alba, Billie, Cléo, Dina, Eva, Fanny, Gaëlle, Hilda, Iris, Jade, Kenza, Lou, Mina, Nour, Olga, Perle, Romy, Sasha, Tess, Vic, Wanda, Yaël, Zoé, Brune, Maud',
    family:
      'Boulon, la Rouille, Deux-Coups, Bitume, Sans-Plomb, Court-Jus, Barbelé, la Suie, Trois-Doigts, Péage, Fond-de-Cuve, Diesel, la Bâche, Mille-Bornes, Cambouis, Parpaing, l’Antenne, Ferraille, Tord-Clou, Gravats, la Pile, Œil-Sec, Rustine, Pare-Chocs, Longue-Route, Silex, la Mèche, Bidon, Vent-Debout, Chardon, Goudron, Passe-Mur, la Vigie, Fusible, Dernier-Mot, Ortie, Cric, Demi-Tour, Amiante, Bout-de-Ficelle',
  },
  camps: [
    {
      name: 'Les Fondateurs',
      aim: 'KEEP',
      description:
        'Ceux qui ont bâti les murs, et leurs héritiers. Ils ont survécu en disant non, et ne voient pas de raison de changer.',
      goal: 'Retrouver <stake>, le remettre sous clé et refermer les portes. Vous avez fait les comptes : il n’y a pas de quoi sauver tout le monde.',
      trades: [
        [
          'gardien{ne} des réserves',
          'un cadenas en pendentif',
          'Vous fixez les rations, et l’on vous sourit beaucoup.',
        ],
        [
          'juge de paix',
          'un maillet bricolé',
          'Quand deux personnes acceptent votre arbitrage, il est sans appel.',
        ],
        ['machiniste', 'une clé à molette', 'Vous seul{e} savez relancer le générateur, ou l’arrêter.'],
      ],
    },
    {
      name: 'La Caravane',
      aim: 'SELL',
      description:
        'Des marchands nomades, qui relient ce qui reste du monde. Ils n’ont pas d’ennemis, seulement des clients difficiles.',
      goal: 'Obtenir <stake> et le céder à <threat> contre la libre circulation. Deux de vos convois sont déjà entre ses mains.',
      trades: [
        [
          'troqu{eur}',
          'un manteau cousu d’objets',
          'Vous trouvez toujours qui a besoin de ce dont un autre ne veut plus.',
        ],
        ['convoy{eur}', 'des lunettes de piste', 'Vous savez ce qu’il y a au bout de chaque route.'],
        [
          'distilla{teur}',
          'une gourde cabossée',
          'Votre production fait tourner les moteurs et délie les langues.',
        ],
      ],
    },
    {
      name: 'Les Hors-les-Murs',
      aim: 'SHARE',
      description:
        'Les derniers arrivés, qui vivent sous des bâches et font les corvées. On leur promet une place à l’intérieur depuis des années.',
      goal: 'Faire de <stake> un bien commun, gardé par un conseil élu. Vous avez enterré onze des vôtres cet hiver, au pied d’une porte fermée.',
      trades: [
        ['maraîch{er}', 'des sachets de graines', 'Ce qu’on mangera l’an prochain dépend de vous.'],
        ['puisati{er}', 'une corde en bandoulière', 'Vous connaissez tout ce qui passe sous les murs.'],
        [
          'chiffonni{er}',
          'un crochet et un grand sac',
          'Tout ce qu’on jette finit entre vos mains, même déchiré.',
        ],
      ],
    },
    {
      name: 'Les Chiens de Garde',
      aim: 'SEIZE',
      description:
        'D’anciens pillards, engagés pour tenir les autres à distance. Ils ont gardé leurs peintures, et une partie de leurs habitudes.',
      goal: 'Prendre <stake> et le commandement, puis frapper les premiers. Vous connaissez ceux d’en face : ils ne tiennent jamais parole.',
      trades: [
        ['guett{eur}', 'des jumelles à un seul verre', 'Vous savez qui est sorti, et qui n’est pas rentré.'],
        [
          'armuri{er}',
          'une cartouchière presque vide',
          'Vous connaissez le nombre exact de munitions, et vous mentez à ce sujet.',
        ],
        ['pist{eur}', 'des peintures sur le visage', 'Une empreinte vous dit le poids, l’heure et la hâte.'],
      ],
    },
    {
      name: 'Les Enfants du Lendemain',
      aim: 'DESTROY',
      description:
        'Une communauté qui refuse tout ce qui vient d’avant. Le vieux monde s’est perdu à force de merveilles, et ils ne veulent pas de l’héritage.',
      goal: 'Détruire <stake>. Tant qu’il existera, on s’entretuera pour lui ; or vous vivez sans lui depuis deux ans, dans une vallée que vous cachez.',
      trades: [
        ['prêch{eur}', 'un bâton orné de circuits brisés', 'Quand vous élevez la voix, on fait cercle.'],
        [
          'apicult{eur|rice|eur·ice}',
          'un voile et un petit pot de miel',
          'Vous détenez la seule douceur qui reste au monde.',
        ],
        [
          'rebout{eux}',
          'des attelles et des herbes',
          'Vous soignez ceux qui ne veulent pas qu’on sache comment ils se sont blessés.',
        ],
      ],
    },
    {
      name: 'Les Marqués',
      aim: 'BETRAY',
      description: 'D’anciens captifs, relâchés contre une promesse, et qui cachent une brûlure à l’épaule.',
      goal: 'Remettre <stake> à <envoy>, ou faire échouer tous les votes. Chacun de vous a laissé quelqu’un là-bas.',
      trades: [],
    },
  ],
  trades: [
    ['toubib', 'une trousse marquée d’une croix', 'Vous décidez qui reçoit les derniers médicaments.'],
    [
      'récupéra{teur}',
      'un pied-de-biche en mousse',
      'Vous savez à quoi servaient les objets d’avant, et ce qu’ils valent.',
    ],
    [
      'radio',
      'un poste à manivelle',
      'La nuit, vous entendez des voix lointaines, et vous choisissez ce que vous en répétez.',
    ],
    ['cont{eur}', 'un livre sans couverture', 'Ce que vous racontez à la veillée devient la vérité.'],
    [
      'mécano',
      'un chiffon noir de graisse',
      'Vous savez quel véhicule peut encore rouler, et qui l’a demandé.',
    ],
    [
      'éclair{eur}',
      'une carte routière annotée',
      'Vous avez vu le camp d’en face de plus près que personne.',
    ],
    ['cuistot', 'un ouvre-boîte en sautoir', 'Vous remarquez la moindre portion qui disparaît.'],
    ['fossoy{eur}', 'une pelle courte', 'Vous savez qui est enterré où, et quelles tombes sont vides.'],
    ['institu{teur}', 'une ardoise', 'Les enfants voient tout, et vous le répètent.'],
    [
      'fact{eur|rice|eur·ice}',
      'une sacoche jaune délavée',
      'Tous les clans vous laissent passer, et vous confient leurs messages.',
    ],
  ],
  places: {
    hall: [
      'Le hangar',
      'Des sièges de voiture en cercle autour d’un bidon, sous des guirlandes d’ampoules dépareillées.',
    ],
    scene: ['La salle de contrôle', 'Des cadrans morts, un fauteuil rapiécé, une armoire blindée ouverte.'],
    cache: [
      'La galerie condamnée',
      'Un boyau humide, derrière un panneau à tête de mort que tout le monde respecte.',
    ],
    nook: ['Le vieux bus', 'Des banquettes crevées et des vitres peintes. On y va pour ne pas être vu.'],
    gate: ['Le poste de guet', 'Des tôles, des pneus, une cloche d’alarme, et la seule ouverture du mur.'],
  },
  otherPlaces: [
    ['Le marché au troc', 'Des étals sur des capots, où une pile vaut un repas.'],
    ['Le dispensaire', 'Deux lits de camp, et des boîtes de médicaments vides gardées pour le moral.'],
  ],
  outfits: [
    'Couches de vêtements usés, foulard contre la poussière.',
    'Bleu de travail renforcé de morceaux de pneu.',
    'Poncho taillé dans une bâche, grosses chaussures.',
    'Un reste d’uniforme d’avant, délavé et recousu.',
  ],
  origins: [
    'Vous avez grandi dans un supermarché fortifié, rayon jardinage.',
    'Vous avez passé votre enfance à marcher, sans savoir vers quoi.',
    'Vous êtes d’ici, et n’avez jamais dormi hors des murs.',
    'Votre première colonie a tenu neuf ans ; vous n’en parlez pas.',
    'Des pillards vous ont élevé{e}, plutôt bien, ce que personne ne veut entendre.',
    'Vous venez d’une péniche qui ne s’arrêtait jamais deux nuits au même endroit.',
    'Du monde d’avant, votre famille n’a gardé qu’un trousseau de clés.',
  ],
  eras: [
    'Pendant l’hiver noir',
    'Lors du grand raid',
    'L’année des sauterelles',
    'Durant la dernière épidémie',
    'À la saison des tempêtes',
  ],
  secrets: [
    {
      deed: 'vous avez été exposé{e} à une contamination qui ne pardonne pas, et vous n’avez rien eu ; si cela se sait, on voudra comprendre pourquoi, de gré ou de force.',
      clue: 'Vous avez vu <A> revenir sans masque d’une zone dont personne ne revient. Depuis, pas même une toux.',
    },
    {
      deed: 'vous avez indiqué à des pillards le chemin d’un autre campement pour qu’ils épargnent le vôtre ; des rescapés vivent ici.',
      clue: 'Les pillards qui ont détruit un campement voisin avaient un plan dessiné à la main. Vous l’avez ramassé, et le trait vous rappelle quelqu’un : <A>.',
    },
    {
      deed: 'vous avez trouvé une cave pleine de conserves, et vous n’en avez rien dit, même quand les autres avaient faim.',
      clue: 'Quand tout le monde maigrissait, <A> gardait bonne mine. Vous avez trouvé une boîte vide, toute neuve, près de sa couche.',
    },
  ],
  plots: [
    {
      titles: ['La voix de la côte', 'Trois places dans le camion', 'Fréquence 104'],
      styles: ['EPIC', 'INTIMATE'],
      truth:
        'Une voix à la radio promet une ville intacte, sur la côte. <A> monte une expédition. La voix est celle qu’enregistre <B>, qui voulait seulement rendre espoir aux gens.[[ <C> a volé le carburant.]][[ <D> a vu la côte.]][[ <E> a capté une réponse, bien réelle.]]',
      parts: [
        'Chaque semaine, une voix à la radio parle d’une ville sur la côte, avec des lumières et des écoles. Vous avez remis un camion en état, et vous partirez dès que possible. Il vous faut trois passagers et <sum>. <B> essaie de vous en dissuader, et vous aimeriez comprendre pourquoi.',
        'La voix qui parle à la radio d’une ville sur la côte, c’est la vôtre. Vous l’avez inventée un hiver où les gens se laissaient aller, et cela les a sauvés. Mais <A> va partir pour de bon, avec d’autres, vers rien. Empêchez ce départ, si possible sans tuer l’espoir.',
        'Pour avoir votre place dans le camion que prépare <A>, vous avez siphonné la réserve du générateur. Cela se verra bientôt. Hâtez le départ, et faites taire <B>, qui décourage tout le monde.',
        'Vous avez vu la côte : du sel et des épaves. Vous n’avez rien dit, parce que vous y avez abandonné vos compagnons. <A> recrute pour y aller. Trouvez qui fabrique ces émissions ; <B> achète beaucoup de piles.',
        'Il y a trois nuits, après l’émission de la côte, vous avez capté autre chose : « Ici Belle-Île, nous sommes deux cents, qui parle ? » Il faudrait un émetteur pour répondre. Demandez à <A> et à <B> qui pourrait en avoir un.',
      ],
      steps: [
        '<A> recrute ouvertement.',
        'À l’heure de l’émission, <B> doit s’éclipser, ou la radio restera muette.',
        'Les places sont attribuées, et il faut parler ou laisser partir.',
      ],
      outcomes: [
        '<B> avoue, et doit répondre de chaque espoir donné.',
        'Le camion partira, avec <B> à bord, par remords.',
        'On se sert de l’émetteur pour appeler vraiment, et quelqu’un répond.',
      ],
      props: 'Un poste de radio, le texte d’une émission, un jerrican vide.',
    },
  ],
  sums: ['trente rations', 'cinquante rations', 'quarante rations'],
  valuables: [
    'un panneau solaire pliant',
    'un flacon d’antibiotiques',
    'un compteur Geiger',
    'un baladeur en état de marche',
    'un atlas routier',
  ],
  extras: [
    'le vieux Radar',
    'le borgne du péage',
    'le ferrailleur',
    'le chef de corvée',
    'le passeur du fleuve',
  ],
  envoy: 'le porteur de drapeau',
  penalty: 'l’exil sans gourde',
  customs: [
    'On ne demande à personne ce qu’il a fait pour survivre avant d’arriver.',
    'Les armes restent au poste de guet. De toute façon, presque plus personne n’a de cartouches.',
    'La monnaie est le jeton de ration : un jeton, un jour de vie.',
    'Les noms de famille ont disparu. On porte le surnom que les autres ont choisi.',
    'Qui a partagé sa gourde avec vous ne peut plus refuser de vous écouter.',
  ],
  sensations: [
    'La poussière entre partout, jusque dans le pain.',
    'Le générateur tousse, et les ampoules avec lui.',
    'Au loin, des moteurs tournent toute la nuit, pour qu’on les entende.',
    'Quelqu’un fredonne une publicité d’avant, comme une berceuse.',
    'Chacun garde son sac à portée de main, même pour dormir.',
  ],
  staging:
    'Palettes, bâches, bidons, lampes de chantier et panneaux routiers détournés. En fond : du vent, de la tôle qui bat, une radio qui grésille, parfois une chanson d’autrefois.',
  ceremony: [
    'La veillée des objets',
    'Dans <hall>, chacun pose devant lui un objet d’avant et dit à qui il le léguerait. Selon la coutume, la personne nommée doit répondre par une vérité. Commencez par un figurant.',
  ],
};
