import type { Genre } from './genre.js';

export const SCIENCE_FICTION: Genre = {
  keywords:
    'science fiction, sf, sci fi, scifi, spatia*, espace, space, vaisseau*, galax*, galact*, futur*, cyber*, robot*, androide*, planete*, orbit*, alien*, extraterrestre*, anticipation, dystop*',
  settings: [
    {
      marks: ['Persévérance-IV'],
      keywords: 'vaisseau*, spatia*, espace, space, colon*, planete*, galax*',
      titles: ['Dernière orbite', 'Le Noyau de Persévérance-IV', 'Deux cents ans de voyage'],
      site: 'l’arche Persévérance-IV',
      here: 'à bord de Persévérance-IV',
      figure: 'la commandante Oyelaran',
      stake: 'le noyau Ariane',
      threat: 'la flotte du Protectorat',
      short: { figure: 'la commandante', stake: 'le noyau', threat: 'la flotte' },
      opening:
        'Après deux cents ans de voyage, l’arche Persévérance-IV arrive en vue de sa planète, et la trouve occupée : partis plus tard sur des vaisseaux plus rapides, d’autres humains y ont fondé un État. La flotte du Protectorat barre l’orbite. La commandante Oyelaran a réuni les délégués de tous les ponts pour décider de la suite.',
      power:
        'Le noyau Ariane, un cristal gros comme le poing, contient les codes de pilotage et ceux qui réveilleront quarante mille dormeurs. Qui le branche décide où l’on va, et qui se réveille.',
    },
    {
      marks: ['Néo-Massilia'],
      keywords: 'cyber*, corpo*, dystop*, hack*, androide*, robot*, anticipation',
      titles: ['Black-out sur Néo-Massilia', 'Le Module Mnémos', 'Cent douzième étage'],
      site: 'la tour franche de Néo-Massilia',
      here: 'dans la tour franche',
      figure: 'le syndic Okonkwo-Reyes',
      stake: 'le module Mnémos',
      threat: 'la corporation Helixion',
      short: { figure: 'le syndic', stake: 'le module', threat: 'la corporation' },
      opening:
        '2141. La tour franche de Néo-Massilia est le dernier immeuble de la côte à n’appartenir à personne. Le syndic Okonkwo-Reyes y a convoqué les représentants de tous les étages : la corporation Helixion vient de couper le réseau et de poster ses drones à chaque issue.',
      power:
        'Le module Mnémos contient l’unique copie de l’identité et des dettes de trente mille habitants. Qui le détient peut les affranchir, les vendre ou les effacer.',
    },
  ],
  names: {
    male: 'Anton, Bao, Caspian, Dario, Elias, Farid, Goran, Hiro, Idris, Joaquim, Kwame, Lior, Milo, Nils, Orion, Pavel, Rafael, Soren, Tarek, Ugo, Vadim, Wen, Yuri, Zoran, Ilan',
    female:
      'Aiko, Bérénice, Cassia, Dalia, Elara, Freya, Gaïa, Hana, Imani, Juno, Kira, Lyra, Maïa, Nadia, Oksana, Priya, Rhéa, Sanaa, Talia, Uma, Véga, Xia, Yara, Zélie, Inaya',
    family:
      'Adeyemi, Brandt, Castellanos, Dvorak, Eriksen, Fontaine, Gao, Haddad, Ishikawa, Jansen, Kovacs, Lindqvist, Mbeki, Nakamura, Okafor, Petrenko, Quiroga, Rahman, Sandoval, Tanaka, Ulrich, Varga, Wolski, Yilmaz, Zhou, Amrani, Bergström, Chandra, Delacroix, Esposito, Ferreira, Halloran, Kimura, Lacombe, Moreau, Novak, Sarr, Tran, Vidal, Zielinski',
  },
  camps: [
    {
      name: 'Le Directoire',
      aim: 'KEEP',
      description:
        'Les officiers et les administrateurs. Ils appliquent un protocole écrit par des morts, et font remarquer que tout le monde respire encore.',
      goal: 'Récupérer <stake> et proclamer l’état d’urgence. Vous seuls savez que les réserves d’air tiendront quatre mois : un débat, et ce sera la panique.',
      trades: [
        [
          'offici{er} de quart',
          'des galons et un badge',
          'Vous pouvez consulter le registre d’une porte : demandez-le à l’équipe, une fois.',
        ],
        [
          'archiviste',
          'une tablette fêlée',
          'Vous avez lu le dossier de chacun, y compris les pages retirées.',
        ],
        [
          'juriste',
          'un exemplaire du protocole',
          'Vous trouvez toujours l’article qui autorise ce qu’on veut faire.',
        ],
      ],
    },
    {
      name: 'La Guilde du Fret',
      aim: 'SELL',
      description:
        'Ceux qui tiennent les stocks et le marché gris. Pour eux, un blocus n’est qu’une négociation qui commence.',
      goal: 'Échanger <stake> contre la citoyenneté que promet <threat>. L’offre ne vaut que pour deux cents personnes, et vous tenez la liste.',
      trades: [
        ['courti{er}', 'des jetons de crédit', 'Vous connaissez le prix de tout, et le solde de chacun.'],
        ['magasini{er}', 'un lecteur d’étiquettes', 'Rien ne sort des stocks sans que vous le sachiez.'],
        [
          'pass{eur}',
          'un manteau à doubles poches',
          'Vous savez faire franchir un contrôle à n’importe quel objet.',
        ],
      ],
    },
    {
      name: 'Le Syndicat des Niveaux Bas',
      aim: 'SHARE',
      description:
        'Les équipes de maintenance, qui vivent dans le bruit des pompes. Elles réparent tout et ne décident de rien.',
      goal: 'Faire placer <stake> sous le contrôle d’un conseil élu, un siège par niveau. Vos enfants respirent un air recyclé deux fois moins souvent que celui d’en haut.',
      trades: [
        [
          'mécanicien{ne}',
          'une ceinture d’outils',
          'Vous distinguez une panne d’un sabotage en deux minutes.',
        ],
        [
          'agronome',
          'une pousse dans un tube',
          'Vous cultivez les seuls fruits frais, et l’on ferait beaucoup pour en avoir.',
        ],
        [
          'soud{eur}',
          'des lunettes de protection',
          'Vous connaissez les gaines par où l’on passe sans être vu.',
        ],
      ],
    },
    {
      name: 'La Section Écarlate',
      aim: 'SEIZE',
      description:
        'Les forces de sécurité. Elles s’entraînent depuis toujours pour une attaque, et ne comptent pas la laisser gâcher par des civils.',
      goal: 'Prendre <stake>, destituer les autorités et forcer le blocus. Vos simulations donnent une chance sur trois : c’est plus que la reddition.',
      trades: [
        [
          'pilote de drones',
          'un casque à visière',
          'Vos machines ont filmé bien des choses avant d’être clouées au sol.',
        ],
        [
          'enquêt{eur|rice|eur·ice}',
          'un enregistreur',
          'Une déposition faite devant vous a valeur de preuve.',
        ],
        [
          'stratège',
          'une carte couverte de flèches',
          'Vous connaissez les forces de l’adversaire, et on vous croit sur parole.',
        ],
      ],
    },
    {
      name: 'Les Débranchés',
      aim: 'DESTROY',
      description:
        'Ils ont fait retirer leurs implants, et se réunissent pour parler de vive voix. Aucune machine, disent-ils, ne devrait décider d’une vie.',
      goal: 'Détruire <stake>. Vous avez la preuve qu’il classe les gens par utilité, et qu’il a déjà désigné ceux qu’on sacrifiera.',
      trades: [
        [
          'enseignant{e}',
          'un vrai livre',
          'La moitié des gens d’ici ont été vos élèves, et baissent encore les yeux.',
        ],
        [
          'programm{eur} en rupture',
          'une cicatrice d’implant à la tempe',
          'Vous avez laissé dans les systèmes une porte que personne n’a trouvée.',
        ],
        [
          'gardien{ne} du mémorial',
          'des plaques gravées',
          'Vous savez comment chacun est mort, et ce que les rapports en ont dit.',
        ],
      ],
    },
    {
      name: 'La Fréquence Zéro',
      aim: 'BETRAY',
      description: 'Des agents dormants, réveillés il y a un mois par un signal venu d’en face.',
      goal: 'Remettre <stake> à <envoy>, ou faire échouer tous les votes. On vous a promis que personne ne souffrirait, et vous tâchez d’y croire.',
      trades: [],
    },
  ],
  trades: [
    [
      'chirurgien{ne}',
      'un scanner de poignet',
      'Un examen vous dit si quelqu’un a dormi, bu ou pris un coup.',
    ],
    ['opéra{teur} radio', 'un casque autour du cou', 'Vous captez des bribes de ce que dit l’adversaire.'],
    ['psychologue', 'une balle à malaxer', 'Vous pouvez imposer à quiconque cinq minutes d’entretien.'],
    ['biologiste', 'des tubes à échantillons', 'Vous identifiez une substance en un quart d’heure.'],
    [
      'roboticien{ne}',
      'une main mécanique',
      'Les automates de nettoyage vous rapportent tout ce qu’ils ramassent.',
    ],
    [
      'cantini{er}',
      'un tablier et des tickets de ration',
      'Tout le monde passe devant vous trois fois par jour.',
    ],
    ['chroniqu{eur}', 'un micro', 'Votre bulletin est la seule source de nouvelles qui reste.'],
    ['cryptographe', 'une grille de chiffres', 'Aucun message codé ne vous résiste longtemps.'],
    [
      'coursi{er}',
      'un sac à bandes réfléchissantes',
      'Depuis la coupure du réseau, tous les messages passent par vos mains.',
    ],
    [
      'ingénieur{e} de l’air',
      'un masque à la ceinture',
      'Vos capteurs disent combien de personnes ont respiré dans une pièce.',
    ],
  ],
  places: {
    hall: ['L’agora', 'Des gradins de métal sous un écran géant, où défile un compte à rebours.'],
    scene: [
      'Le poste de commandement',
      'Un fauteuil, des consoles en veille, et un logement vide au centre du pupitre.',
    ],
    cache: ['La salle des recycleurs', 'Des tuyaux, de la vapeur, et des dizaines de trappes identiques.'],
    nook: ['La serre', 'Des bacs de culture sous une lumière mauve. L’humidité y a eu raison des micros.'],
    gate: ['Le sas principal', 'Des bandes jaunes et noires, des caisses empilées, un voyant rouge.'],
  },
  otherPlaces: [
    ['Le réfectoire', 'Des tables pliantes et un distributeur qui ne sert plus qu’une seule boisson.'],
    ['L’infirmerie', 'Une couchette, un rideau, une armoire dont le compte n’est jamais juste.'],
  ],
  outfits: [
    'Combinaison unie, matricule sur la poitrine.',
    'Veste à col droit et pantalon technique.',
    'Superposition de gris, avec un liseré lumineux.',
    'Vêtements recyclés, rapiécés de ruban argenté.',
  ],
  origins: [
    'Vous avez grandi aux niveaux supérieurs, avec une vraie fenêtre.',
    'Vous avez passé votre enfance près des pompes, et le silence vous empêche de dormir.',
    'Un test passé à six ans a décidé de votre métier.',
    'Vous êtes né{e} hors quota, et n’avez eu de matricule qu’à douze ans.',
    'Vos ancêtres figurent sur la plaque des fondateurs, ce qu’on vous a beaucoup répété.',
    'Un automate éducatif vous a élevé{e} plus que vos parents, et il vous manque.',
    'Votre secteur natal a été condamné après une fuite ; vous en avez gardé la plaque de porte.',
  ],
  eras: [
    'Pendant la grande panne',
    'Durant la quarantaine',
    'Lors des émeutes de l’air',
    'Au dernier recensement',
    'L’année du rationnement',
  ],
  secrets: [
    {
      deed: 'vous avez découvert un numéro de série sous votre peau ; vous êtes une copie, et vous ignorez ce qu’est devenu l’original.',
      clue: 'Dans un vieux fichier médical, vous avez lu un certificat de décès en règle. Il concerne <A>, qui se porte très bien.',
    },
    {
      deed: 'vous avez sauvegardé une intelligence artificielle condamnée à l’effacement ; elle vit dans votre implant, et donne son avis sur tout.',
      clue: 'Vous avez entendu <A> se disputer à voix basse dans une pièce vide, en laissant le temps de répondre.',
    },
    {
      deed: 'vous avez verrouillé une cloison pour arrêter une fuite, avec trois personnes derrière ; le rapport accuse un automatisme.',
      clue: 'La cloison qui a coûté trois vies n’avait pas de fermeture automatique. Ce jour-là, la personne la plus proche du levier était <A>.',
      isMature: true,
    },
  ],
  plots: [
    {
      titles: ['Le souvenir d’un autre', 'Mémoire d’occasion', 'Onze minutes effacées'],
      styles: ['MYSTERIOUS', 'INTIMATE'],
      truth:
        '<A> a acheté un souvenir d’occasion, où l’on sabote une vanne. Il appartenait à <B>, qui l’a fait retirer et ne sait plus rien. Ce sabotage a noyé un atelier, mais évité une explosion.[[ <C> l’a revendu au lieu de le détruire.]][[ <D> y a tout perdu.]][[ <E> a le relevé qui explique le geste.]]',
      parts: [
        'Vous avez acheté au marché gris un souvenir de vacances. La puce contenait autre chose : des mains qui ouvrent une vanne, un atelier noyé, et dans un reflet, un visage, <B>. Le remords est venu avec, et vous ne dormez plus. Il ne partira que si son propriétaire le reprend.',
        'Il vous manque onze minutes, et vous avez trouvé un reçu : vous avez payé <sum> pour les oublier. Un mot de votre main dit : « Tu as bien fait. Ne cherche pas. » Depuis peu, <A> vous regarde avec effroi. Vous allez chercher.',
        'Vous retirez des souvenirs en cachette, et vous jurez de les détruire. En réalité, vous les revendez. Une erreur d’étiquette a envoyé chez <A> celui qu’avait déposé <B>. Récupérez la puce avant que votre clientèle ne l’apprenne.',
        'Une vanne ouverte a noyé votre atelier et dix ans de travail. On a conclu à un accident. Or <A> vient de vous en décrire un détail que seul le coupable peut connaître. Obtenez des aveux, et réparation.',
        'Vous avez gardé un relevé de pression qu’on vous avait ordonné d’effacer : sans la vanne ouverte par un inconnu, tout un niveau explosait, par la faute de votre service. <A> et <B> posent des questions sur ce jour-là. Les aider vous coûtera votre poste.',
      ],
      steps: [
        '<A> aborde <B> avec des détails impossibles à connaître.',
        'La puce circule ; qui la lit reçoit de l’équipe le récit de la scène, alarme de surpression comprise.',
        '<B> choisit de reprendre son souvenir, ou non.',
      ],
      outcomes: [
        '<B> se souvient, et peut prouver que son geste a sauvé des vies.',
        'La puce est détruite : <A> garde à jamais le remords d’un autre.',
        'Seule la moitié de l’histoire sort, et <B> risque <penalty>.',
      ],
      props: 'Une puce, un reçu annoté, un relevé de pression.',
    },
  ],
  sums: ['trois mille crédits', 'cinq mille crédits', 'quatre mille crédits'],
  valuables: [
    'un implant de mémoire',
    'un sachet de graines anciennes',
    'un passe de niveau un',
    'un bracelet-montre mécanique',
    'un flacon de sérum',
  ],
  extras: [
    'le contrôleur Voss',
    'le chef des stocks',
    'le docteur Anselm',
    'le vieux technicien du niveau neuf',
    'le délégué Marek',
  ],
  envoy: 'l’androïde de liaison',
  penalty: 'vingt ans de caisson',
  customs: [
    'Le réseau est coupé et les caméras sont aveugles. On en est revenu au papier, aux clés et à la parole donnée.',
    'L’air, l’eau et les naissances sont comptés. Gaspiller est la pire des insultes.',
    'Aucune arme à projectile n’est tolérée : une paroi percée tuerait tout le monde.',
    'On peut retirer ou copier un souvenir. C’est interdit, coûteux, et plus courant qu’on ne le dit.',
    'Les saisons sont simulées par l’éclairage. On y tient beaucoup, sans bien savoir pourquoi.',
  ],
  sensations: [
    'La ventilation ronronne, et tout le monde lève la tête quand elle hésite.',
    'L’air a un goût de métal et de café réchauffé.',
    'Les écrans affichent tous le même message d’attente.',
    'L’éclairage est passé en mode économie, et donne à chacun une mine de coupable.',
    'De temps en temps, quelque chose heurte la paroi, de l’extérieur.',
  ],
  staging:
    'Rubans lumineux bleus et ambre, bâches, signalétique au pochoir, un écran avec un compte à rebours. En fond : un bourdonnement continu, des nappes de synthétiseur, des annonces d’une voix trop calme.',
  ceremony: [
    'L’alerte de confinement',
    'Une sirène retentit : chacun a une minute pour gagner <hall> ou <nook>, puis les portes restent closes dix minutes. On se retrouve enfermé avec des gens qu’on n’a pas choisis, et l’on remarque qui manque.',
  ],
};
