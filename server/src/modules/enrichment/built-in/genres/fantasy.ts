import type { Genre } from './genre.js';

export const FANTASY: Genre = {
  keywords:
    'medieva*, fantasy, fantastique, moyen age, chevali*, dragon*, magie, mage*, elfe*, royaume*, feodal*, sorcier*, viking*, legende*, roi, seigneur*, medfan, conte, contes, fee*, feeri*, antiq*, mytholog*, romain*, gaulois*, celt*, samourai*, renaissance, chateau*',
  settings: [
    {
      marks: ['Valbrume'],
      keywords: 'cour, politique, succession, guerre, chevali*',
      titles: ['Le Sceau de Valbrume', 'La Dernière Nuit de Valbrume', 'Un trône sans héritier'],
      site: 'Valbrume',
      here: 'à Valbrume',
      figure: 'la duchesse Ermessende',
      stake: 'le Sceau des Marches',
      threat: 'l’armée du Margrave',
      short: { figure: 'la duchesse', stake: 'le Sceau' },
      opening:
        'Valbrume garde le dernier col des Marches. Après trente ans de règne, la duchesse Ermessende, qui n’a pas d’enfant, a convoqué vassaux, marchands et gens de peu pour nommer qui lui succédera. Le même jour, les feux de l’armée du Margrave se sont allumés dans la vallée.',
      power:
        'Le Sceau des Marches tient dans une main. Tout ordre qui porte sa marque a force de loi, et l’on dit que les pierres du col elles-mêmes lui obéissent.',
    },
    {
      marks: ['Sylvecombe'],
      keywords: 'conte, contes, foret, fee*, elfe*, magie, druide*, legende*, celt*',
      titles: ['Le Cor de Sylvecombe', 'La Trêve des cent hivers', 'Quand la forêt réclame son dû'],
      site: 'Sylvecombe',
      here: 'à Sylvecombe',
      figure: 'le baron Aubrac',
      stake: 'le Cor de la Trêve',
      threat: 'la Cour des Ronces',
      short: { figure: 'le baron', stake: 'le Cor' },
      opening:
        'Le château de Sylvecombe est bâti sur une terre prêtée. Il y a cent hivers, les fées de la Cour des Ronces l’ont cédée aux humains, et le bail expire. Le baron Aubrac a réuni tout le fief pour le renouveler, tandis que la forêt, chaque nuit, avance de quelques pas.',
      power:
        'Le Cor de la Trêve ne peut sonner qu’une fois par siècle. Qui en sonne parle au nom de tous les humains, et ce qu’il promet les engage pour cent ans.',
    },
    {
      marks: ['Hautegrimoire'],
      keywords: 'ecole*, ecole de magie, magie, academie, apprenti*, sorcier*, poudlard, eleve*',
      titles: ['Les Examens de Hautegrimoire', 'Le Grimoire des Fondateurs', 'Une rentrée ensorcelée'],
      site: 'l’école de Hautegrimoire',
      here: 'à Hautegrimoire',
      figure: 'la directrice Myrtevent',
      stake: 'le grimoire des Fondateurs',
      threat: 'le Collège des Ombres',
      short: { figure: 'la directrice', stake: 'le grimoire' },
      opening:
        'Depuis sept siècles, l’école de Hautegrimoire enseigne la magie à l’abri de ses sortilèges. Tous les sept ans, il faut les renouveler : la directrice Myrtevent a réuni pour cela les élèves, les maîtres et les gens du fief. Le Collège des Ombres, qui convoite l’école, attend au pied des remparts que la protection faiblisse.',
      power:
        'Le grimoire des Fondateurs contient le sort qui protège les murs. Qui y inscrit son nom dirige l’école, et choisit ceux qui ont le droit d’y apprendre.',
    },
  ],
  names: {
    male: 'Aymeric, Baudouin, Colin, Enguerrand, Foulques, Gauvain, Hugues, Jehan, Lothaire, Mathurin, Odon, Perrin, Raoul, Thibault, Urbain, Yvain, Amaury, Bertrand, Clotaire, Eudes, Garin, Josselin, Landry, Renaud, Tancrède',
    female:
      'Aélis, Blanche, Clémence, Douce, Ermeline, Flore, Guenièvre, Héloïse, Isaure, Jacquette, Léonie, Mahaut, Nicolette, Oriane, Pernelle, Radegonde, Sibylle, Tiphaine, Ysolde, Bertille, Emma, Gisèle, Mélisende, Maëlys, Viviane',
    family:
      'Rochebrune, Hautefeuille, Malemort, Courtepointe, Boisjoli, Fauconnier, Tournebride, Clairval, Noirlac, Piedbœuf, Aigremont, Beaurepaire, Chantelouve, Dampierre, Ferrebouc, Grandchamp, Longuépée, Montfaucon, Orfeuil, Percevent, Quatrevaux, Sombreval, Taillefer, Vaudrey, Brisebarre, Cendrefeu, Froidmantel, Gâtebois, Lormier, Mortefontaine, Passavant, Roncevert, Sauveterre, Tranchemont, Vieuxpont, Belestre, Corbin, Estrelin, Jolivet, Maupertuis',
  },
  camps: [
    {
      name: 'La Maison du Héron',
      aim: 'KEEP',
      description:
        'La vieille noblesse du fief et ses officiers. On y tient les clés, les registres et la justice depuis six générations, et l’on confond volontiers le bien commun avec l’ordre des préséances.',
      goal: 'Retrouver <stake> et le faire remettre à l’un des vôtres, qui assurera la régence. Vos terres sont hypothéquées : sans le pouvoir, vous n’êtes plus rien.',
      trades: [
        [
          'sénéchal{e}',
          'un trousseau de grosses clés',
          'Votre charge vous permet de convoquer n’importe qui, et il est mal vu de vous faire attendre.',
        ],
        [
          'héraut{|e|·e} d’armes',
          'un tabard armorié',
          'Ce que vous proclamez devient officiel, et vous connaissez toutes les généalogies.',
        ],
        [
          'fauconni{er}',
          'un gant de cuir épais',
          'Vos oiseaux portent les messages du château : vous savez qui écrit à qui.',
        ],
      ],
    },
    {
      name: 'La Hanse des Trois Ponts',
      aim: 'SELL',
      description:
        'Drapiers, changeurs et maîtres de péage. Ils ont prêté à tout le monde, et trouvent qu’une mauvaise paix coûte toujours moins cher qu’une belle guerre.',
      goal: 'Obtenir <stake> et le céder à <threat> contre la paix et le monopole des routes. Le traité est déjà rédigé ; il n’y manque que l’objet.',
      trades: [
        [
          'chang{eur}',
          'une petite balance',
          'Vous reconnaissez une fausse pièce au son, et un débiteur à sa démarche.',
        ],
        [
          'drapi{er}',
          'des échantillons d’étoffe',
          'On parle beaucoup pendant un essayage, et vous habillez tous les notables.',
        ],
        [
          'marchand{e} d’épices',
          'des sachets odorants',
          'Vous avez des correspondants dans dix villes, et les nouvelles avant tout le monde.',
        ],
      ],
    },
    {
      name: 'Les Francs-Sillons',
      aim: 'SHARE',
      description:
        'Laboureurs, artisans et gens des bois, liés par un serment prêté dans une grange. Ils nourrissent le château, et ont fini par s’en apercevoir.',
      goal: 'Faire confier <stake> à un conseil élu, et obtenir une charte qui abolisse la corvée. Une telle occasion ne reviendra pas de votre vivant.',
      trades: [
        [
          'meuni{er}',
          'un tablier fariné',
          'Tout le grain passe par vous : vous savez combien de jours on peut tenir.',
        ],
        [
          'forgeron{ne}',
          'un tablier de cuir et un marteau factice',
          'Vous avez forgé toutes les serrures du lieu, et vous voyez quand l’une a été forcée.',
        ],
        [
          'braconni{er}',
          'des collets à la ceinture',
          'Vous lisez les traces, et vous connaissez les sentiers que les gardes ignorent.',
        ],
      ],
    },
    {
      name: 'La Compagnie du Loup Gris',
      aim: 'SEIZE',
      description:
        'Des gens d’armes engagés pour une saison, il y a sept ans. Ils tiennent les remparts, attendent leur solde, et se demandent pourquoi ils obéissent encore.',
      goal: 'Prendre <stake>, asseoir l’un des vôtres sur le haut siège et livrer bataille. Vous avez assez saigné pour les terres des autres.',
      trades: [
        [
          'capitaine d’armes',
          'une épée de mousse et une écharpe grise',
          'Les sentinelles vous obéissent, et vous rapportent ce qu’elles voient.',
        ],
        [
          'arch{er}',
          'un carquois et un brassard de cuir',
          'Du haut des murs, vous voyez toutes les allées et venues.',
        ],
        [
          'cheval{ier|ière|ier·ère} sans terre',
          'un blason à demi effacé',
          'Vous pouvez défier quiconque en duel d’honneur, et refuser serait un aveu.',
        ],
      ],
    },
    {
      name: 'L’Ordre de la Cendre',
      aim: 'DESTROY',
      description:
        'Des religieux en robe grise, qui soignent les vivants et tiennent la chronique des morts. Ils savent ce que chaque prodige a coûté.',
      goal: 'Briser <stake> devant tous. Vos chroniques sont formelles : chaque fois que sa magie a servi, une année de famine a suivi.',
      trades: [
        [
          'copiste',
          'une écritoire et des doigts tachés d’encre',
          'Vous reconnaissez une écriture entre mille, et vous savez l’imiter.',
        ],
        [
          'prieur{e}',
          'un chapelet de bois',
          'Qui se place sous votre protection ne peut être saisi pendant une heure.',
        ],
        [
          'astrologue',
          'une carte du ciel',
          'Vous passez vos nuits à veiller, et l’on croit ce que vous dites lire dans les astres.',
        ],
      ],
    },
    {
      name: 'La Main sous la Table',
      aim: 'BETRAY',
      description: 'Une conjuration sans blason, dont les membres ont déjà prêté serment à l’ennemi.',
      goal: 'Remettre <stake> à <envoy>, ou faire échouer tous les votes. Chacun de vous a reçu la promesse d’un fief.',
      trades: [],
    },
  ],
  trades: [
    ['herboriste', 'une besace de simples', 'Vous reconnaissez un remède ou un poison à l’odeur.'],
    ['ménestrel{le}', 'un petit instrument', 'Une chanson de vous fait ou défait une réputation en un soir.'],
    [
      'échanson{ne}',
      'un pichet et un linge blanc',
      'Vous remplissez les coupes, et personne ne se tait à votre approche.',
    ],
    [
      'messag{er}',
      'une sacoche à rabat',
      'Vous avez une bonne raison d’être partout, et de parler à n’importe qui.',
    ],
    [
      'guériss{eur}',
      'des bandes de lin',
      'On vous appelle à toute heure, et l’on ne vous cache pas grand-chose.',
    ],
    [
      'écuy{er}',
      'une brosse et des éperons',
      'Vous savez quelles bêtes sont sorties, et dans quel état elles sont rentrées.',
    ],
    [
      'alchimiste',
      'des fioles colorées',
      'Donnez-vous un quart d’heure, et vous dites de quoi une chose est faite.',
    ],
    ['intendant{e}', 'un registre et une plume', 'Vous comptez tout, et vous remarquez ce qui manque.'],
    [
      'colport{eur}',
      'une hotte de babioles',
      'Vous achetez et revendez de tout, sans demander d’où cela vient.',
    ],
    ['cuisini{er}', 'une louche et un torchon', 'Vous savez qui a soupé, avec qui, et qui n’avait pas faim.'],
  ],
  places: {
    hall: [
      'La grande salle',
      'De longues tables, des bannières, et un haut siège que personne n’ose regarder.',
    ],
    scene: [
      'La chambre des chartes',
      'Une pièce étroite qui sent la cire : un fauteuil, un pupitre, des coffres de parchemins.',
    ],
    cache: ['La crypte', 'Des gisants, quelques cierges, et une dalle qui sonne creux.'],
    nook: [
      'Le jardin des simples',
      'Un carré d’herbes clos de murs, avec un banc que l’on ne voit pas des fenêtres.',
    ],
    gate: ['La barbacane', 'Un brasero, un râtelier, et la seule porte qui donne sur le dehors.'],
  },
  otherPlaces: [
    [
      'La taverne du Pot fêlé',
      'Trois tonneaux, des dés, et le seul endroit où nobles et manants partagent un banc.',
    ],
    ['La lice', 'Un carré de terre battue entouré de cordes, pour les défis et les serments.'],
  ],
  outfits: [
    'Tunique de laine, ceinture de cuir et chaperon.',
    'Surcot de couleur franche sur une chemise de lin.',
    'Long manteau à capuche et bottes de marche.',
    'Cotte sombre, aumônière et cape courte.',
  ],
  origins: [
    'Vous avez grandi à l’ombre du donjon, dont vous connaissez chaque escalier.',
    'Vous venez d’un hameau de montagne que la neige isole cinq mois par an.',
    'Vous avez passé votre enfance dans une abbaye, entre les cloches et les corvées.',
    'Vous êtes né{e} sur un chariot, entre deux foires.',
    'Votre famille avait un nom et des terres ; il lui reste le nom.',
    'Vous venez d’un port du Sud, et l’on se moque encore de votre accent.',
    'Votre village a été rayé de la carte par une guerre dont personne ne se rappelle la cause.',
  ],
  eras: [
    'Pendant le grand siège',
    'L’année de la comète',
    'Durant l’hiver des loups',
    'Au dernier tournoi',
    'Lors de la grande crue',
  ],
  secrets: [
    {
      deed: 'vous avez conclu un marché avec une créature des bois, qui a exaucé votre vœu ; elle viendra prendre la première chose que vous direz aimer.',
      clue: 'Les chiens grondent au passage d’une seule personne, <A>, qui laisse chaque soir du lait à la lisière et ne dit jamais aimer quoi que ce soit.',
    },
    {
      deed: 'vous avez découvert que les flammes vous obéissent quand la colère vous prend ; une grange a brûlé, et la sorcellerie est punie de bannissement.',
      clue: 'Le jour où une grange a brûlé, vous avez vu <A> en sortir sans une cloque, les manches en cendres.',
    },
    {
      deed: 'vous avez dérobé une relique dans la crypte et l’avez remplacée par un os de mouton ; les miracles ont continué.',
      clue: 'Un pèlerin vous a montré la relique que tous croient dans la crypte. Il dit l’avoir achetée à <A>.',
    },
  ],
  plots: [
    {
      titles: ['Le jugement des armes', 'Le gant jeté', 'Un duel pour <item>'],
      styles: ['EPIC', 'DRAMATIC'],
      truth:
        '<A> a défié <B> en duel pour une insulte à la mémoire de son maître. <B> n’a fait que répéter la vérité, et cache une blessure qui l’empêche de se battre.[[ <C> règle le combat.]][[ <D> a colporté le propos pour gagner un pari.]][[ <E> peut prouver les faits.]]',
      parts: [
        '<B> aurait dit que votre défunt maître avait fui à la bataille des Gués. Vous avez jeté votre gant : le duel aura lieu avant la fin, et le vaincu devra obéissance au vainqueur. Trouvez un témoin. Un doute vous ronge, car votre maître n’a jamais voulu parler de ce jour-là.',
        '<A> vous a défié{e} pour avoir dit que son maître avait fui aux Gués. C’est vrai, pourtant : il a fui pour sauver des enfants. Vous cachez une épaule démise et vous êtes sûr{e} de perdre. Trouvez un champion, ou une preuve.',
        'On vous a chargé{e} de régler le duel entre <A> et <B>. Le dernier que vous avez arbitré a estropié quelqu’un. La coutume vous laisse le choix de l’épreuve, et rien ne dit qu’il y faille des armes. Obtenez leur accord.',
        'C’est vous qui avez rapporté à <A> les propos tenus par <B>, en les aggravant. Vous avez parié <sum> sur ce duel : il faut qu’il ait lieu. Prenez d’autres paris, et sabotez toute réconciliation.',
        'Vous étiez parmi les enfants qu’un chevalier a sauvés en quittant la bataille des Gués, et vous avez gardé sa boucle de ceinturon. <A> et <B> vont se battre à son sujet. Parler, c’est avouer que vous êtes né{e} dans le camp ennemi.',
      ],
      steps: [
        'Le défi est proclamé, et chacun cherche témoin ou champion.',
        'Les paris s’ouvrent ; deux récits de la bataille circulent.',
        'Le duel se tient en public, au ralenti, à moins qu’une parole ne l’arrête.',
      ],
      outcomes: [
        'La vérité entière honore le mort : <A> retire son défi et doit une faveur à <B>.',
        'Le duel a lieu : le vaincu se soumet, et son camp crie à la tricherie.',
        'Un champion se présente, et fixe son prix après la victoire.',
      ],
      props: 'Un gant, deux épées de mousse, une boucle de ceinturon.',
    },
  ],
  sums: ['quarante écus', 'soixante écus', 'cinquante écus'],
  valuables: [
    'un anneau d’émeraude',
    'un livre d’heures',
    'un poignard d’apparat',
    'un calice d’argent',
    'un fermail d’or',
  ],
  extras: ['le vieux bailli', 'le maître du péage', 'le chapelain', 'le prévôt', 'le tanneur du faubourg'],
  envoy: 'le héraut masqué',
  penalty: 'le bannissement',
  customs: [
    'Un serment prêté la main sur le pain engage jusqu’à la mort. Qui le rompt ne peut plus s’asseoir à aucune table.',
    'La magie existe, mais elle est rare, lente, et se paie toujours. Personne n’avoue la pratiquer.',
    'Nul ne tire l’épée sous un toit. Les querelles se vident en duel, devant témoins, au premier sang.',
    'Titres et métiers se transmettent aux filles comme aux fils, ou à qui l’on désigne devant trois témoins.',
    'On compte en écus. Quarante font une année de gages.',
  ],
  sensations: [
    'Cela sent la fumée, la laine mouillée et le pain chaud.',
    'Les cloches sonnent les heures, et chacun les compte malgré soi.',
    'Sur les remparts, les guetteurs ne chantent plus.',
    'On a sorti la belle vaisselle pour une fête à laquelle personne n’a le cœur.',
    'Le vent fait bouger les tentures, et l’on croit toujours que quelqu’un se tient derrière.',
  ],
  staging:
    'Lanternes et bougies électriques, tentures, vaisselle de terre et de bois. En fond : vielle, tambour sur cadre, vent et corbeaux. Cachez tout ce qui est moderne sous de la toile de jute.',
  ceremony: [
    'Le serment du pain',
    'Dans <hall>, une miche passe de main en main. Chacun en rompt un morceau et fait à voix haute une promesse qu’il devra tenir avant la fin. Refuser est permis, et tout le monde le verra. Notez les promesses, pour les rappeler au pire moment.',
  ],
};
