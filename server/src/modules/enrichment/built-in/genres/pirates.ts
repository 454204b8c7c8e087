import type { Genre } from './genre.js';

export const PIRATES: Genre = {
  keywords:
    'pirat*, corsaire*, flibust*, boucanier*, caraibe*, tresor, galion*, abordage, marin*, maritime, naufrag*, cape et d epee, mousquetaire*',
  settings: [
    {
      marks: ['Port-Misaine'],
      keywords: 'tresor, ile, caraibe*, carte',
      titles: ['Pas de quartier à Port-Misaine', 'Le Routier de l’Almiranta', 'La Dernière Marée'],
      site: 'Port-Misaine',
      here: 'à Port-Misaine',
      figure: 'la capitaine Sans-Pardon',
      stake: 'le routier de l’Almiranta',
      threat: 'l’escadre de l’amiral Thorne',
      short: { figure: 'la capitaine', stake: 'le routier', threat: 'l’escadre' },
      opening:
        'Mer des Caraïbes, 1721. Port-Misaine est le dernier mouillage libre des îles. La capitaine Sans-Pardon y a convoqué tous les équipages pour leur proposer une ultime expédition. Ils étaient à peine à terre que l’escadre de l’amiral Thorne fermait la passe.',
      power:
        'Le routier de l’Almiranta, un petit livre de bord mangé de sel, donne la position d’un galion chargé d’or, et le seul chenal qui sorte de la baie à travers les récifs.',
    },
    {
      marks: ['Anse-aux-Pendus'],
      keywords: 'maudit*, malediction, fantome*, fantastique, naufrag*, legende*',
      titles: ['Le Compas des noyés', 'Brume sur l’Anse-aux-Pendus', 'Ce que la mer a prêté'],
      site: 'l’Anse-aux-Pendus',
      here: 'à l’Anse-aux-Pendus',
      figure: 'le commodore Barbe-de-Sel',
      stake: 'le compas des Noyés',
      threat: 'l’équipage du Requiem',
      short: { figure: 'le commodore', stake: 'le compas' },
      opening:
        'Océan Indien, 1698. Depuis treize ans, aucun navire de l’Anse-aux-Pendus n’a fait naufrage. Le commodore Barbe-de-Sel a réuni toute la flibuste pour lui avouer à quel prix. Le soir même, la brume est tombée, et l’on y a vu les feux d’un vaisseau coulé depuis longtemps : l’équipage du Requiem vient chercher son dû.',
      power:
        'Le compas des Noyés commande aux vents. Qui le tient ne sombrera jamais, mais un autre navire coule à sa place.',
    },
  ],
  names: {
    male: 'Alonso, Bartholomé, Corentin, Diego, Erwan, Fanch, Gaspard, Hans, Ismaël, Jacquot, Kofi, Loïc, Matéo, Nathaniel, Olivier, Pierrick, Quentin, Roch, Samson, Tanguy, Vasco, Will, Yann, Zacharie, Balthazar',
    female:
      'Anne, Bonnie, Catalina, Dolorès, Esperanza, Fanchon, Gwenn, Inès, Jeanne, Katell, Louison, Margot, Nanon, Olympe, Paloma, Rozenn, Soizic, Toinette, Ursule, Victoire, Yémaya, Zabeth, Awa, Marion, Morgane',
    family:
      'Brise-Lames, Vent-Arrière, la Mouette, Trompe-la-Mort, Cœur-de-Chêne, Tête-de-Bois, Belle-Humeur, Mange-Poudre, Sans-Souci, la Murène, Fil-de-Caret, Pied-Sec, Tire-Bouchon, Morte-Eau, Dent-d’Or, la Bourrasque, Quatre-Vents, Boit-sans-Soif, Mille-Sabords, Grain-Noir, l’Anguille, Croche-Dur, Long-Cours, la Cigale, Bon-Apôtre, Tafia, Fleur-d’Épine, Pare-à-Virer, Doublon, Chante-Misère, Kergoat, Le Braz, Salazar, Van Horn, Da Costa, Blackwood, Trévidic, O’Malley, Mendoza, Lafleur',
  },
  camps: [
    {
      name: 'Les Frères de la Charte',
      aim: 'KEEP',
      description:
        'Les vieux équipages, qui ont écrit les lois de la côte. Ils ont fui tous les rois, et ne plaisantent pas avec le règlement.',
      goal: 'Rendre <stake> au conseil des capitaines, où vous êtes majoritaires. Le coffre commun est vide depuis un an, et il ne faut pas que d’autres y regardent.',
      trades: [
        ['quartier-maître', 'un sifflet et un rôle d’équipage', 'Aucun partage ne se fait sans vous.'],
        [
          'gardien{ne} de la charte',
          'un rouleau scellé',
          'Vous seul{e} savez ce que dit vraiment la loi de la côte.',
        ],
        [
          'timoni{er}',
          'un ciré raide de sel',
          'Vous connaissez les marées, et l’heure où un canot a pu sortir.',
        ],
      ],
    },
    {
      name: 'Le Comptoir',
      aim: 'SELL',
      description:
        'Receleurs, armateurs et aubergistes. Ils n’ont jamais pris un navire, et ce sont eux qui ont des maisons en pierre.',
      goal: 'Céder <stake> à <threat> contre la vie sauve et vos entrepôts intacts. La flibuste a fait son temps ; le commerce, jamais.',
      trades: [
        ['recel{eur}', 'une balance de poche', 'Tout objet volé finit par vous être proposé.'],
        [
          'taverni{er}',
          'une chope à la ceinture',
          'Vous savez qui a payé en or hier, et qui buvait à crédit.',
        ],
        ['arma{teur}', 'une canne à pommeau', 'La moitié des coques du port sont gagées chez vous.'],
      ],
    },
    {
      name: 'Le Gaillard d’Avant',
      aim: 'SHARE',
      description:
        'Simples matelots, déserteurs et évadés des plantations. On leur avait promis l’égalité, et ils ont appris à compter les parts.',
      goal: 'Faire de <stake> le bien de tous, une part par tête, et fonder ailleurs une république sans capitaines.',
      trades: [
        ['gabi{er}', 'un épissoir et un bonnet', 'De là-haut, vous voyez tout ce qui bouge dans la baie.'],
        ['calfat', 'un maillet et de l’étoupe', 'Vous savez quelles coques flotteront encore demain.'],
        [
          'pêch{eur} de perles',
          'un collier de coquillages',
          'Ce qu’on jette à l’eau, vous pouvez aller le chercher.',
        ],
      ],
    },
    {
      name: 'Le Pavillon Rouge',
      aim: 'SEIZE',
      description:
        'L’équipage le plus craint de ces eaux. Il n’a jamais reculé, ce qui explique qu’il recrute autant.',
      goal: 'Prendre <stake>, faire élire l’un des vôtres amiral et forcer le passage. Pour vous, il n’y aura de pardon nulle part.',
      trades: [
        ['canonni{er}', 'un boutefeu éteint', 'Vous avez la clé de la poudre, et cela rend les gens polis.'],
        [
          'brett{eur}',
          'un sabre de mousse',
          'On vous paie pour vous battre à la place des autres, ou pour ne pas le faire.',
        ],
        ['bosco', 'une garcette', 'Votre voix fait taire une taverne entière.'],
      ],
    },
    {
      name: 'Les Veilleurs de Marée',
      aim: 'DESTROY',
      description:
        'Naufragés, veuves de mer et vieux marins superstitieux. Ils tiennent le compte de ceux qui ne sont pas rentrés.',
      goal: 'Rendre <stake> à la mer, lesté d’un boulet. Quatre équipages ont péri à cause de lui, et vous aviez quelqu’un sur chacun.',
      trades: [
        [
          'gardien{ne} du fanal',
          'une lanterne',
          'Vous veillez toutes les nuits, et vous notez chaque signal.',
        ],
        ['dis{eur} de sorts', 'des osselets', 'Aucun marin n’ose aller contre vos présages.'],
        ['tatou{eur}', 'des aiguilles et de l’encre', 'Vous savez ce que chacun a fait recouvrir.'],
      ],
    },
    {
      name: 'La Marque Noire',
      aim: 'BETRAY',
      description: 'Ceux qui ont déjà signé avec l’adversaire, et n’attendent que l’heure.',
      goal: 'Remettre <stake> à <envoy>, ou faire échouer tous les votes. Vos noms seront rayés de la liste qu’il tient.',
      trades: [],
    },
  ],
  trades: [
    ['chirurgien{ne} de bord', 'une scie factice et un tablier', 'Vous reconnaissez la lame à la plaie.'],
    [
      'cartographe',
      'un étui à cartes',
      'Vous distinguez une vraie carte d’une fausse, pour avoir dessiné les deux.',
    ],
    [
      'cuisini{er} de bord',
      'une louche et un couteau de bois',
      'On vient se plaindre à votre marmite, et l’on s’y attarde.',
    ],
    ['interprète', 'un lexique gonflé d’eau', 'Vous parlez six langues, et n’en avouez que trois.'],
    [
      'violon{eux}',
      'un instrument rafistolé',
      'Quand vous lancez un refrain, tout le monde le reprend, quoi qu’il dise.',
    ],
    ['contrebandi{er}', 'une lanterne sourde', 'Vous avez un canot caché, avec deux places.'],
    [
      'maître{|sse|·sse} voili{er}',
      'une paumelle et du fil',
      'Vous reconnaissez n’importe quel bout de toile ou de cordage.',
    ],
    [
      'écrivain{e} de bord',
      'un encrier de corne',
      'Vous rédigez les testaments, et vous avez bonne mémoire.',
    ],
    [
      'boucani{er}',
      'un chapeau de cuir',
      'Vous connaissez l’intérieur des terres, où personne ne s’aventure.',
    ],
    ['pilote', 'une ligne de sonde', 'Personne ne sortira de la baie sans vos services.'],
  ],
  places: {
    hall: [
      'La taverne du Cabestan',
      'Des tonneaux pour tables, des pavillons pris à l’ennemi, une cloche de bord.',
    ],
    scene: [
      'La chambre des cartes',
      'Une cabine de poupe remontée à terre, avec son fauteuil et son coffre à trois serrures.',
    ],
    cache: ['La grotte aux crabes', 'Un trou dans la falaise, encombré de filets et de caisses pourries.'],
    nook: ['L’épave', 'Une coque retournée sur le sable, où l’on tient à quatre en baissant la voix.'],
    gate: ['La cabane du ponton', 'Des cordages, des voiles pliées, et le seul endroit où accoster.'],
  },
  otherPlaces: [
    ['Le cercle de sable', 'Un rond tracé sur la plage, pour les duels et les enchères.'],
    ['La cambuse', 'Des barils de biscuit et de rhum, dont le niveau baisse tout seul.'],
  ],
  outfits: [
    'Chemise ample, large ceinture d’étoffe et foulard.',
    'Habit galonné pris à un officier, trop grand ou trop petit.',
    'Culotte de toile, gilet ouvert et tricorne.',
    'Soieries dépareillées, venues de trois prises.',
  ],
  origins: [
    'Vous avez grandi à Saint-Malo, à regarder partir les autres.',
    'La marine vous a enrôlé{e} de force à douze ans.',
    'Vous avez fui une plantation, de nuit, sur un tronc creusé.',
    'Votre famille a un château, et un portrait retourné contre le mur : le vôtre.',
    'Vous êtes né{e} en mer, et aucun pays ne vous réclame.',
    'Vous voyagiez sur un navire marchand quand il a été pris ; vous avez demandé à rester.',
    'Vous venez d’un village de naufrageurs, où l’on priait pour les tempêtes.',
  ],
  eras: [
    'Pendant le grand ouragan',
    'Lors de la mutinerie',
    'Au sac de Santa Marta',
    'Durant le calme plat',
    'L’année des fièvres',
  ],
  secrets: [
    {
      deed: 'vous avez soustrait une poignée d’émeraudes avant le partage ; la charte punit cela plus durement que le meurtre.',
      clue: 'Le talon d’une certaine botte sonne creux, et <A> ne se déchausse jamais, même pour dormir.',
    },
    {
      deed: 'vous avez reçu un brevet d’officier du roi, avec ordre de vous mêler aux pirates ; vous n’envoyez plus de rapports, car vous vous plaisez ici.',
      clue: 'Réveillé{e@A} en sursaut, <A> a salué comme on ne l’apprend que sur les vaisseaux du roi.',
    },
    {
      deed: 'vous avez dormi pendant votre quart, et le navire s’est ouvert sur un récif ; le pilote a été débarqué à votre place.',
      clue: 'La nuit d’un naufrage, vous avez entendu ronfler à la vigie. C’était le quart attribué à <A>.',
    },
  ],
  plots: [
    {
      titles: ['La carte en deux morceaux', 'La part du mort', 'L’héritage du vieux Gallois'],
      styles: ['EPIC', 'MYSTERIOUS'],
      truth:
        'Le vieux Gallois a légué une moitié de carte à <A> et l’autre à <B>, en disant à chacun de se méfier de l’autre : il voulait les obliger à se parler. Son coffre est dans <nook> ; il contient <item> et une lettre qui partage l’héritage entre les deux.[[ <C> en a la clé.]][[ <D> vend de fausses moitiés.]][[ <E> a déjà pris l’or.]]',
      parts: [
        'En mourant, le vieux Gallois vous a donné une moitié de carte : « L’autre, c’est <B> qui me l’a volée. » Il était comme un père pour vous. Obtenez ce morceau par le jeu, la ruse ou le marchandage, et trouvez le coffre.',
        'Le vieux Gallois vous a légué la moitié de sa carte, en vous soufflant : « Le reste est chez <A>, qui ne m’a jamais aimé. » Cela vous étonne, car vous l’avez vu{e@A} pleurer à l’enterrement. Il vous faut l’autre moitié.',
        'Le vieux Gallois vous a confié la clé de son coffre, à ne remettre qu’à <A> et à <B>, et seulement sur leur demande commune. Vous n’avez pas le droit de le leur dire. Rien ne vous interdit de les y pousser.',
        'Vous avez dessiné deux fausses moitiés de la carte du vieux Gallois. Vendez-en une à <A>, l’autre à <B>, et faites en sorte qu’on ne les compare jamais.',
        'Vous avez trouvé par hasard le coffre du vieux Gallois, et pris l’or par une planche disjointe : <sum>, presque tout dépensé. <A> et <B> le cherchent. Joignez-vous à l’expédition pour l’égarer, ou préparez un coupable.',
      ],
      steps: [
        'Chacun tente d’obtenir la moitié de l’autre.',
        'Les morceaux sont réunis, et désignent <nook>.',
        'Le coffre est ouvert, et la lettre lue.',
      ],
      outcomes: [
        '<A> et <B> l’ouvrent ensemble, et s’associent.',
        'Une seule personne l’ouvre, et choisit de montrer la lettre ou de la brûler.',
        'Un tiers rafle tout, et se fait deux ennemis enfin d’accord.',
      ],
      props: 'Une carte déchirée en deux, un coffret et sa clé, la lettre du Gallois, <item>.',
    },
  ],
  sums: ['cent piastres', 'deux cents piastres', 'cent cinquante piastres'],
  valuables: [
    'un astrolabe de cuivre',
    'un crucifix d’émeraudes',
    'un pistolet damasquiné',
    'un collier de perles noires',
    'un sablier d’ivoire',
  ],
  extras: [
    'le borgne de la Tortue',
    'le capitaine Crochu',
    'le marchand hollandais',
    'le moine défroqué',
    'le maître du port',
  ],
  envoy: 'le lieutenant au drapeau blanc',
  penalty: 'l’abandon sur un îlot',
  customs: [
    'Les capitaines sont élus, et un vote suffit à les déposer.',
    'Voler un inconnu est un métier ; voler un compagnon est le seul crime.',
    'Qui crie « Pourparlers ! » a droit à trois minutes sans qu’on le touche.',
    'Les querelles se vident à terre, au premier sang, et l’on boit ensemble après.',
    'La mer ne demande ni d’où l’on vient ni qui l’on était. Ici, personne non plus.',
  ],
  sensations: [
    'Cela sent le goudron, le poisson grillé et le rhum renversé.',
    'Les chansons commencent fort et s’éteignent avant le dernier couplet.',
    'Tout le monde a un œil sur l’horizon.',
    'La chaleur colle aux chemises, et l’orage ne vient pas.',
    'Au large, une cloche de bord pique les heures.',
  ],
  staging:
    'Cordages, filets, tonneaux, voiles tendues et lanternes. En fond : le ressac, des mouettes, du bois qui travaille. Apprenez un chant de marins à tout le monde pendant le briefing.',
  ceremony: [
    'La part des morts',
    'Dans <hall>, on remplit un gobelet pour chaque compagnon perdu en mer. Qui veut en vider un doit d’abord dire une vérité sur le mort, ou sur un vivant. Nul ne peut être défié pour ce qu’il a dit à ce moment-là.',
  ],
};
