import type { Genre } from './genre.js';

export const WESTERN: Genre = {
  keywords:
    'western, far west, farwest, ouest, cow boy*, cowboy*, saloon, sherif*, ruee vers l or, hors la loi, pionnier*, ranch',
  settings: [
    {
      marks: ['Dry Mercy'],
      keywords: 'train, chemin de fer, ranch, eau, saloon',
      titles: [
        'Le train s’arrête à Dry Mercy',
        'Pour une source de plus',
        'Règlement de comptes à Dry Mercy',
      ],
      site: 'Dry Mercy',
      here: 'à Dry Mercy',
      figure: 'le juge Abernathy',
      stake: 'le titre de Sweetwater',
      threat: 'la compagnie Blackrail',
      short: { figure: 'le juge', stake: 'le titre', threat: 'la compagnie' },
      opening:
        'Territoire d’Arizona, 1878. Dry Mercy compte deux cents âmes et une seule source, Sweetwater. Le chemin de fer en a besoin pour ses locomotives. Le juge Abernathy a convoqué toute la ville pour décider s’il faut vendre ; pour aider à la réflexion, la compagnie Blackrail a coupé le télégraphe et posté trente cavaliers sur les pistes.',
      power:
        'Le titre de Sweetwater est un acte au porteur : qui le tient possède la source, donc la ville, et tout ce qui boit à trois jours de cheval.',
    },
    {
      marks: ['Widow’s Gulch'],
      keywords: 'or, mine*, ruee, hiver, neige, hors la loi',
      titles: ['L’Or de Widow’s Gulch', 'Le Filon de la veuve', 'Avant le dégel'],
      site: 'Widow’s Gulch',
      here: 'à Widow’s Gulch',
      figure: 'la vieille Ma Tolliver',
      stake: 'le plan du filon Tolliver',
      threat: 'la bande des frères Crane',
      short: { figure: 'la vieille dame', stake: 'le plan', threat: 'la bande' },
      opening:
        'Montana, hiver 1869. Le camp minier de Widow’s Gulch allait mourir quand la vieille Ma Tolliver, sa fondatrice, est redescendue de la montagne avec une pépite grosse comme un œuf. Elle a promis de dire à tous ce qu’elle ferait de sa découverte. Depuis, la neige a fermé un col, et la bande des frères Crane tient l’autre.',
      power:
        'Le plan du filon Tolliver est tracé sur un carré de cuir. Sans lui, on peut creuser cent ans ; avec lui, on fait enregistrer la plus riche concession du territoire.',
    },
  ],
  names: {
    male: 'Amos, Buck, Clay, Dutch, Eli, Floyd, Gus, Hank, Isaiah, Jesse, Kit, Luther, Moses, Ned, Otis, Pedro, Quincy, Rufus, Silas, Tom, Virgil, Wade, Zeke, Emmett, Ramón',
    female:
      'Abigail, Belle, Clara, Dolly, Etta, Faith, Grace, Hattie, Ida, June, Kate, Loretta, Mattie, Nell, Opal, Pearl, Rosa, Sadie, Tess, Velma, Willa, Consuelo, Eliza, Mei, Ruth',
    family:
      'Barlow, Calloway, Dawson, Everett, Flanagan, Garrison, Hollister, Ingram, Jessup, Kincaid, Larrabee, McCready, Navarro, O’Rourke, Prescott, Quinlan, Rawlins, Sutter, Thibodeaux, Underwood, Vance, Whitaker, Yates, Boone, Cordero, Driscoll, Freeman, Gentry, Hatcher, Lindgren, Montoya, Pickett, Redfern, Slocum, Tanner, Wong, Beaumont, Coburn, Mercer, Schultz',
  },
  camps: [
    {
      name: 'Le Comité des Citoyens',
      aim: 'KEEP',
      description:
        'Les premiers arrivés, qui ont planté les piquets et rédigé les lois. Ils portent le col dur par tous les temps.',
      goal: 'Remettre <stake> dans le coffre de la ville, dont vous avez la clé. Vos propres terrains n’ont jamais été enregistrés : il ne faut pas qu’un étranger ouvre les registres.',
      trades: [
        [
          'shérif',
          'une étoile ternie',
          'Vous pouvez mettre quelqu’un en cellule dix minutes, si vous en donnez la raison.',
        ],
        ['greffi{er}', 'des manchettes de lustrine', 'Aucune vente ne vaut sans votre tampon.'],
        ['épici{er}', 'un tablier et un livre de comptes', 'Toute la ville a une ardoise chez vous.'],
      ],
    },
    {
      name: 'La Table du Fond',
      aim: 'SELL',
      description:
        'Ceux qui font leurs affaires au saloon. Ils ont vu mourir trois villes, et en sont chaque fois repartis plus riches.',
      goal: 'Obtenir <stake> et le vendre à <threat>, puis prendre la première diligence. Cette ville est finie, autant que cela profite à quelqu’un.',
      trades: [
        [
          'tenanci{er} de saloon',
          'un gilet brodé',
          'Vous savez ce que chacun raconte après le troisième verre.',
        ],
        [
          'jou{eur} de poker',
          'un jeu de cartes usé',
          'Vous voyez quand on bluffe, et vous acceptez les secrets comme mise.',
        ],
        ['prêt{eur} sur gages', 'plusieurs montres', 'Vous savez qui a eu besoin d’argent cette semaine.'],
      ],
    },
    {
      name: 'L’Union des Piquets',
      aim: 'SHARE',
      description:
        'Petits fermiers et piocheurs, venus de partout avec une mule et des dettes. Séparément, on les chasse ; ils viennent de le comprendre.',
      goal: 'Faire enregistrer <stake> au nom de tous les habitants, à parts égales. Sans cela, vous serez sur les routes avant un an.',
      trades: [
        [
          'fermi{er}',
          'un chapeau de paille',
          'Vous vous levez avant tout le monde, et vous voyez qui rentre.',
        ],
        ['prospec{teur}', 'une batée', 'Vous reconnaissez d’où vient la boue d’une botte.'],
        [
          'blanchiss{eur}',
          'un panier de linge',
          'Vous videz les poches de toute la ville, et vous voyez les taches.',
        ],
      ],
    },
    {
      name: 'Les Cavaliers du Double K',
      aim: 'SEIZE',
      description:
        'Les gens du plus grand ranch du comté. Ils étaient là avant la loi, et la trouvent bien jeune pour donner des ordres.',
      goal: 'Prendre <stake>, faire élire un maire à vous et recevoir l’adversaire à coups de fusil. Votre troupeau ne passera pas une autre mauvaise année.',
      trades: [
        ['contremaître', 'un lasso', 'Vingt cavaliers feront ce que vous direz, et tout le monde le sait.'],
        [
          'chass{eur} de primes',
          'des avis de recherche',
          'Vous avez en mémoire tous les visages mis à prix.',
        ],
        ['dress{eur} de chevaux', 'des éperons', 'Vous savez quelle monture a couru cette nuit.'],
      ],
    },
    {
      name: 'La Congrégation du Dernier Puits',
      aim: 'DESTROY',
      description:
        'Des fidèles venus bâtir une ville sans péché, et qui ont vu le saloon ouvrir avant le temple.',
      goal: 'Brûler <stake>. Cette terre a été prise à ceux qui y vivaient, vous en avez la preuve, et rien de bon n’y poussera tant qu’on la possédera.',
      trades: [
        ['prédica{teur}', 'un gros livre noir', 'On n’ose pas mentir la main sur votre livre.'],
        ['maître{|sse|·sse} d’école', 'une clochette', 'Vous écrivez les lettres de ceux qui ne savent pas.'],
        ['charpenti{er}', 'un mètre pliant', 'Vous avez bâti chaque maison, cachettes comprises.'],
      ],
    },
    {
      name: 'Les Dollars d’Argent',
      aim: 'BETRAY',
      description: 'D’honnêtes habitants, qui gardent tous au fond d’une poche la même pièce percée.',
      goal: 'Remettre <stake> à <envoy>, ou faire échouer tous les votes. Vos maisons seront les seules à rester debout.',
      trades: [],
    },
  ],
  trades: [
    ['doc', 'une trousse et une flasque', 'Vous avez recousu tout le monde, sans jamais poser de question.'],
    ['télégraphiste', 'une visière', 'Vous connaissez par cœur les dernières dépêches reçues.'],
    [
      'croque-mort',
      'un haut-de-forme et un mètre ruban',
      'Vous prenez les mesures des gens d’avance, ce qui les rend bavards.',
    ],
    [
      'imprim{eur}',
      'des manches tachées d’encre',
      'Ce que vous affichez le matin, la ville le pense à midi.',
    ],
    ['conduc{teur} de diligence', 'un cache-poussière', 'Vous savez avec quel bagage chacun est arrivé.'],
    ['barbi{er}', 'un blaireau et une serviette', 'On se confie volontiers à qui tient le rasoir.'],
    ['trapp{eur}', 'une toque de fourrure', 'Vous savez passer là où personne ne surveille.'],
    [
      'vend{eur} d’élixirs',
      'une valise de flacons',
      'Vous attroupez une foule en une minute, quand cela arrange quelqu’un.',
    ],
    ['artiste de saloon', 'des plumes ou un harmonica', 'Vos admirateurs ne savent rien vous refuser.'],
    [
      'arpent{eur}',
      'une boussole et des jalons',
      'Vous savez où passent vraiment les limites de chaque terrain.',
    ],
  ],
  places: {
    hall: ['Le saloon', 'Un comptoir, un piano faux, et assez de chaises pour servir de tribunal.'],
    scene: ['Le bureau des concessions', 'Un fauteuil à bascule, des cartes punaisées, un coffre ouvert.'],
    cache: ['La vieille mine', 'Dix mètres de galerie étayée, un wagonnet, des caisses marquées « Danger ».'],
    nook: ['L’écurie', 'De la paille, des selles, et des témoins qui ne répètent rien.'],
    gate: [
      'Le relais de poste',
      'Le dernier bâtiment avant la piste, avec ses malles que personne ne réclame.',
    ],
  },
  otherPlaces: [
    ['La prison', 'Une cellule, un banc, et une fenêtre à hauteur de confidence.'],
    ['Le magasin général', 'Des sacs de farine, un poêle, et toutes les nouvelles du comté.'],
  ],
  outfits: [
    'Chemise de toile, bretelles et chapeau à large bord.',
    'Habits noirs de la ville, gris de poussière.',
    'Veste de peau, foulard et bottes éculées.',
    'Laine à carreaux, gilet et ceinturon.',
  ],
  origins: [
    'Vous avez traversé les plaines à huit ans, à pied, derrière un chariot.',
    'Vous venez de Boston, où l’on vous croit dans le commerce.',
    'Votre famille vivait ici quand la frontière passait ailleurs.',
    'Vous avez débarqué d’Europe avec une adresse et trois mots d’anglais.',
    'Vous avez grandi sur un vapeur du Mississippi.',
    'La guerre a brûlé la ferme de vos parents ; vous ne dites jamais de quel côté elle était.',
    'C’est votre cinquième ville, et vous aimeriez que ce soit la dernière.',
  ],
  eras: [
    'Pendant la grande sécheresse',
    'Au dernier convoi de bétail',
    'L’hiver du blizzard',
    'Le jour de la fête nationale',
    'Lors de l’incendie du temple',
  ],
  secrets: [
    {
      deed: 'vous avez attaqué une diligence, un foulard sur le nez ; votre tête vaut encore <sum> dans le territoire voisin.',
      clue: 'Vous gardez un vieil avis de recherche. Changez la coiffure, ôtez le foulard, et vous obtenez <A>.',
    },
    {
      deed: 'vous avez déplacé de nuit les bornes d’un voisin, qui a fini par partir ruiné ; votre puits est sur sa terre.',
      clue: 'Une nuit, vous avez vu <A> traverser un champ avec une pelle et une borne sur l’épaule.',
    },
    {
      deed: 'vous avez gagné votre réputation dans un duel où un complice tirait depuis un toit ; vous rateriez une grange.',
      clue: 'Le perdant d’un duel fameux a été touché de haut en bas. Or <A>, qui l’a gagné, se tenait bien en face.',
      isMature: true,
    },
  ],
  plots: [
    {
      titles: ['Mort ou vif', 'La prime', 'Le portrait sur l’affiche'],
      styles: ['EPIC', 'DRAMATIC'],
      truth:
        '<A> traque le Coyote, qui a dévalisé une banque, et vient de reconnaître <B>. Le butin a servi à racheter les terres de familles expulsées, dont celle qui a élevé <A>.[[ <C> tenait le guichet, et a gonflé la somme.]][[ <D> veut la prime.]][[ <E> a distribué l’argent.]]',
      parts: [
        'Vous cherchez depuis deux ans le Coyote, qui a dévalisé la banque de Red Fork. La prime, <sum>, vous permettra de remercier l’inconnu qui a sauvé la ferme de vos parents. Vos soupçons se portent sur <B>. Il vous faut un aveu, ou un témoin.',
        'Le Coyote, c’était vous : une seule banque, à Red Fork, sans un coup de feu. Tout l’argent a servi à racheter en secret les dettes de six fermes, et vous avez gardé les quittances. L’une porte le nom de famille d’une personne qui vous suit partout : <A>. Les montrer, c’est avouer.',
        'Vous teniez le guichet à Red Fork quand le Coyote est passé, et vous avez déclaré le double de ce qu’il a pris. Vous avez reconnu <B> à la voix. <A> cherche un témoin, mais un procès ferait refaire les comptes.',
        '<A> est sur la piste du Coyote, et vous comptez bien toucher la prime à sa place. Proposez une association, apprenez le nom, puis livrez le gibier avant tout le monde.',
        'Vous avez porté à six fermes l’argent que vous remettait <B>, sans demander d’où il venait. Si on l’arrête, les terres seront saisies. Réunissez des gens prêts à jurer qu’{il@B} était avec eux ce jour-là, et tâchez de raisonner <A>.',
      ],
      steps: [
        'L’avis de recherche est placardé dans <hall>.',
        '<A> interroge, et le cercle se resserre.',
        'Face-à-face en public : on sort les menottes, ou les quittances.',
      ],
      outcomes: [
        '<A> déchire l’affiche, et déclare le Coyote mort.',
        '<B> est livré{e@B}, et six fermes sont saisies.',
        'La moitié de la ville se lève pour dire : « Le Coyote, c’est moi. »',
      ],
      props: 'Un avis de recherche, six quittances, des menottes factices.',
    },
  ],
  sums: ['deux cents dollars', 'trois cents dollars', 'deux cent cinquante dollars'],
  valuables: [
    'un revolver à crosse de nacre',
    'un sachet de poudre d’or',
    'un médaillon d’argent',
    'un violon d’Irlande',
    'un chronomètre en or',
  ],
  extras: [
    'le vieux Jenkins',
    'le marchand de bétail',
    'le marshal Dobbs',
    'le maréchal-ferrant',
    'le colonel Pruitt',
  ],
  envoy: 'le cavalier en noir',
  penalty: 'le pénitencier',
  customs: [
    'Le tribunal le plus proche est à six jours de cheval. La loi, c’est ce que la ville décide.',
    'On ne demande jamais à quelqu’un comment il s’appelait dans l’Est.',
    'Un duel s’annonce une heure à l’avance, devant témoins. Tout autre coup de feu est un crime.',
    'Une poignée de main vaut contrat, et une dette de jeu passe avant toutes les autres.',
    'On manque trop de bras pour regarder qui les porte : tous les métiers sont ouverts à tout le monde.',
  ],
  sensations: [
    'Cela sent le cuir, le crottin et le café brûlé.',
    'Une enseigne grince, et c’est parfois le seul bruit de la rue.',
    'Les volets se ferment un peu plus tôt chaque jour.',
    'Le piano s’arrête chaque fois que la porte s’ouvre.',
    'Sur la crête, on distingue des cavaliers qui ne bougent pas.',
  ],
  staging:
    'Planches, tonneaux, bottes de paille, lampes-tempête et avis de recherche. En fond : piano bastringue, harmonica, vent et chevaux. Les armes sont factices, et le restent visiblement.',
  ceremony: [
    'La grande partie',
    'Dans <hall>, chaque camp envoie quelqu’un à la table de poker. On y mise de l’argent, puis des promesses, puis des vérités : qui perd la dernière main répond sans mentir à une question du gagnant.',
  ],
};
