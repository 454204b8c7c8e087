import type { Genre } from './genre.js';

export const CONTEMPORARY: Genre = {
  keywords:
    'contemporain*, moderne, actuel*, de nos jours, realiste, entreprise*, seminaire*, team building, start up, startup, bureau, festival*, tele realite, mariage, lycee, campus, vacances, 198*, 199*, 200*, 201*, 202*',
  settings: [
    {
      marks: ['Solvéane'],
      keywords: 'entreprise*, seminaire*, team building, start up, startup, bureau',
      titles: ['Séminaire chez Solvéane', 'Ordre du jour', 'Le Prototype Colibri'],
      site: 'le domaine des Trois-Sources',
      here: 'chez Solvéane',
      figure: 'la présidente Marchetti',
      stake: 'le prototype Colibri',
      threat: 'le fonds Northgate',
      short: { figure: 'la présidente', stake: 'le prototype' },
      opening:
        'De nos jours. La société Solvéane fête ses vingt ans dans un domaine sans réseau, au bout d’une route que l’orage vient de couper. La présidente Marchetti y a réuni salariés, associés et partenaires pour annoncer l’avenir de la maison. Le fonds Northgate a déposé une offre de rachat, qui expire à la fin du séminaire.',
      power:
        'Le prototype Colibri, une batterie qui tient dans la main et dure un an, n’existe qu’en un exemplaire. Avec lui, l’entreprise vaut une fortune ; sans lui, le prix de ses meubles.',
    },
    {
      marks: ['Saint-Elme-les-Pins'],
      keywords: 'festival*, vacances, village, mariage, lycee, campus, famil*, enfant*',
      titles: ['Dernier été à Saint-Elme-les-Pins', 'Le Carnet Delorme', 'La fête est suspendue'],
      site: 'Saint-Elme-les-Pins',
      here: 'à Saint-Elme-les-Pins',
      figure: 'le maire Fontanel',
      stake: 'le carnet Delorme',
      threat: 'le groupe Azur Immobilier',
      short: { figure: 'le maire', stake: 'le carnet', threat: 'le promoteur' },
      opening:
        'De nos jours. La presqu’île de Saint-Elme-les-Pins prépare son cinquantième festival, peut-être le dernier : la commune est ruinée, et le groupe Azur Immobilier veut en racheter le rivage. Le maire Fontanel a réuni tout le monde en promettant un miracle. Depuis, la grande marée a emporté la route et l’antenne.',
      power:
        'Le carnet Delorme, retrouvé dans un grenier, contient quarante aquarelles inconnues d’un grand peintre. Il vaut de quoi payer toutes les dettes, et nul ne sait au juste à qui il appartient.',
    },
  ],
  names: {
    male: 'Adrien, Bastien, Cédric, Damien, Élias, Farid, Guillaume, Hugo, Idriss, Julien, Kevin, Laurent, Mehdi, Nicolas, Olivier, Patrick, Raphaël, Samir, Thomas, Valentin, Xavier, Yohan, Minh, Bruno, Moussa',
    female:
      'Amélie, Bérénice, Chloé, Diane, Élodie, Fatou, Garance, Hélène, Inès, Justine, Karine, Leïla, Manon, Nadia, Océane, Pauline, Rachel, Sonia, Tiphaine, Virginie, Yasmine, Linh, Corinne, Aïcha, Mathilde',
    family:
      'Arnaud, Benali, Carpentier, Delmas, Estève, Ferreira, Guérin, Haddad, Imbert, Joubert, Kowalski, Lemoine, Maillard, Nguyen, Ollivier, Perrin, Quéré, Rossi, Sissoko, Tessier, Vidal, Weber, Zanetti, Bouvier, Chevalier, Diallo, Fabre, Garcia, Hamon, Jacquet, Klein, Lacombe, Meunier, Navarre, Pichon, Renaud, Sabatier, Traoré, Vasseur, Cohen',
  },
  camps: [
    {
      name: 'Le Premier Cercle',
      aim: 'KEEP',
      description:
        'Ceux qui décident depuis vingt ans. Ils ont leur place de parking, et pensent sincèrement que rien ne tiendrait sans eux.',
      goal: 'Remettre <stake> au coffre et garder la main. Les derniers comptes ont été embellis : il ne faut pas que d’autres les relisent.',
      trades: [
        ['trésori{er}', 'un classeur à élastiques', 'Vous voyez passer toutes les notes de frais.'],
        [
          'chef{|fe|·fe} de cabinet',
          'un agenda bourré de papiers',
          'Vous savez qui a obtenu un rendez-vous, et qui l’attend encore.',
        ],
        ['juriste', 'un surligneur', 'Vous trouvez dans tout règlement la ligne qui vous arrange.'],
      ],
    },
    {
      name: 'Le Club des Investisseurs',
      aim: 'SELL',
      description:
        'Ils ont mis de l’argent dans l’affaire, et aimeraient le revoir. Ils disent « opportunité » quand les autres disent « catastrophe ».',
      goal: 'Obtenir <stake> et le céder à <threat>. Votre commission est déjà négociée, et en partie dépensée.',
      trades: [
        [
          'consultant{e}',
          'un pointeur laser',
          'Vous avez interrogé tout le monde pour un audit, et gardé vos notes.',
        ],
        ['banqui{er}', 'un stylo de luxe', 'Vous savez qui finit le mois à découvert.'],
        ['négocia{teur}', 'des cartes de visite', 'Vous devinez le prix des gens avant qu’ils ne le disent.'],
      ],
    },
    {
      name: 'Le Collectif',
      aim: 'SHARE',
      description:
        'Ceux qui font tourner la boutique, et qui apprennent les décisions par le journal. Ils ont une banderole toute prête.',
      goal: 'Faire confier <stake> à une coopérative, où chacun aura une voix. Les statuts sont rédigés : il manque des signatures.',
      trades: [
        [
          'délégué{e} du personnel',
          'une pétition',
          'Tout le monde vient se plaindre à vous, avec des détails.',
        ],
        ['agent{e} d’entretien', 'un passe-partout', 'Vous videz les corbeilles, et vous savez lire.'],
        ['standardiste', 'un casque à micro', 'Vous savez qui a appelé qui, et combien de fois.'],
      ],
    },
    {
      name: 'La Nouvelle Vague',
      aim: 'SEIZE',
      description:
        'Des ambitieux pressés, qui ont un plan en douze points et aucune patience pour ceux qui étaient là avant.',
      goal: 'Retrouver <stake> les premiers, et ne le rendre que contre la présidence. Le communiqué de victoire est déjà écrit.',
      trades: [
        [
          'chargé{e} de communication',
          'un badge à cordon',
          'Votre version des faits est toujours la première à circuler.',
        ],
        ['informaticien{ne}', 'un trousseau de clés USB', 'Vous savez quel badge a ouvert quelle porte.'],
        [
          'influenc{eur}',
          'une perche à téléphone',
          'Vous filmez tout, et l’arrière-plan est souvent instructif.',
        ],
      ],
    },
    {
      name: 'Les Lanceurs d’Alerte',
      aim: 'DESTROY',
      description:
        'Ils ont lu les annexes que personne ne lit. On les trouve fatigants, surtout quand ils ont raison.',
      goal: 'Mettre <stake> hors d’état de servir. Vous savez que tout repose sur une fraude, et que les plus modestes paieront quand elle éclatera.',
      trades: [
        ['journaliste', 'un dictaphone', 'On vous parle volontiers, pourvu que vous ne citiez personne.'],
        ['cherch{eur}', 'une loupe de poche', 'Vous repérez un chiffre arrangé au premier regard.'],
        ['documentaliste', 'une boîte d’archives', 'Vous avez gardé la première version de chaque dossier.'],
      ],
    },
    {
      name: 'La Boucle Privée',
      aim: 'BETRAY',
      description: 'Un groupe de discussion sans nom, dont chaque membre a reçu une promesse d’embauche.',
      goal: 'Remettre <stake> à <envoy>, ou faire échouer tous les votes. Vos contrats sont prêts.',
      trades: [],
    },
  ],
  trades: [
    ['photographe', 'un appareil en bandoulière', 'Vos clichés d’hier soir portent tous l’heure.'],
    ['infirmi{er}', 'une trousse de secours', 'Vous savez qui dort mal, et qui fait semblant d’aller bien.'],
    ['trait{eur}', 'un tablier noir', 'Personne ne se tait devant qui porte un plateau.'],
    ['stagiaire', 'un gobelet de café', 'On vous envoie partout, et on oublie que vous écoutez.'],
    ['coach', 'un carnet de citations', 'Vous obtenez de n’importe qui cinq minutes en tête à tête.'],
    ['vigile', 'un talkie-walkie', 'Vous connaissez les angles morts de chaque caméra.'],
    [
      'chauff{eur} de taxi',
      'un porte-clés voyant',
      'Vous avez conduit la moitié des gens ici, et entendu leurs appels.',
    ],
    ['régiss{eur}', 'un rouleau de ruban adhésif', 'Vous savez quel micro est resté ouvert.'],
    ['architecte', 'un tube à plans', 'Vous savez quelles cloisons sonnent creux.'],
    ['psychologue', 'des lunettes à cordon', 'Vous remarquez la question à laquelle on n’a pas répondu.'],
  ],
  places: {
    hall: [
      'La salle de réception',
      'Des chaises pliantes, un micro qui siffle et une banderole d’anniversaire.',
    ],
    scene: ['Le bureau du premier', 'Un fauteuil pivotant, un ordinateur en veille, un coffre entrouvert.'],
    cache: ['Le local technique', 'Des câbles, des cartons, et un faux plafond dont une dalle bouge.'],
    nook: ['Le vestiaire', 'Deux rangées de manteaux, qui étouffent les voix et cachent les curieux.'],
    gate: ['Le garage', 'Un rideau de fer, des bâches, et la seule sortie vers la route.'],
  },
  otherPlaces: [
    ['Le coin café', 'Une machine capricieuse, devant laquelle tout finit par se savoir.'],
    ['La terrasse', 'On y tend son téléphone vers le ciel, en vain, et on y reste pour parler.'],
  ],
  outfits: [
    'Veste bien coupée et baskets blanches.',
    'Jean, pull marin et sac en toile.',
    'Tenue de bureau, froissée par le voyage.',
    'Polaire et chaussures de marche.',
  ],
  origins: [
    'Vous avez grandi au douzième étage d’une tour, avec vue sur le périphérique.',
    'Vos parents tenaient le dernier café d’un village.',
    'Vous sortez d’une grande école, et vous attendez qu’on vous demande laquelle.',
    'Vous avez changé trois fois de métier, et deux fois de pays.',
    'Vous êtes d’ici, et vous avez vu arriver tous les autres.',
    'Vous avez payé vos études en livrant des repas.',
    'Votre famille déménageait à chaque mutation : vous savez vous faire des amis, moins les garder.',
  ],
  eras: [
    'Pendant le confinement',
    'L’été de la canicule',
    'Lors du dernier réveillon',
    'Durant la grande grève',
    'Le soir de la finale',
  ],
  secrets: [
    {
      deed: 'vous avez ajouté à votre CV un diplôme que vous n’avez jamais obtenu ; toute votre carrière repose sur cette ligne.',
      clue: 'Vous avez l’annuaire de l’école dont se réclame <A>. Son nom n’y figure à aucune année.',
    },
    {
      deed: 'vous avez ouvert un compte anonyme qui raconte les coulisses d’ici ; il a vingt mille abonnés, et a déjà coûté sa place à quelqu’un.',
      clue: 'Un compte anonyme a publié mot pour mot une phrase que vous n’aviez dite qu’à <A>.',
    },
    {
      deed: 'vous avez effacé par erreur dix ans d’archives, et laissé accuser un pirate informatique qui n’existe pas.',
      clue: 'Le soir du prétendu piratage, un seul poste était allumé, et vous y avez vu <A>, la tête dans les mains.',
    },
  ],
  plots: [
    {
      titles: ['Répondre à tous', 'Le message de trop', 'Erreur de destinataire'],
      styles: ['DRAMATIC', 'INTIMATE'],
      truth:
        '<A> a envoyé par erreur à <B> un message féroce à son sujet. Faute de réseau, il n’est pas encore arrivé. Or <B> s’apprête à lui offrir la chance de sa vie.[[ <C> devait le recevoir.]][[ <D> peut rétablir le réseau.]][[ <E> convoite la même place.]]',
      parts: [
        'Hier, dans un moment d’humeur, vous avez écrit dix lignes féroces sur <B>, et vous les lui avez envoyées par erreur. Le message arrivera dès que le réseau reviendra. Empruntez son téléphone, ou trouvez le courage de parler avant.',
        'Vous montez un projet, et vous voulez y associer <A>, la seule personne qui ne dise jamais de mal de vous. Demandez à deux personnes ce qu’elles en pensent, puis faites votre offre en public. Vous attendez un message important : ne lâchez pas votre téléphone.',
        'Depuis des mois, vous échangez avec <A> des moqueries sur <B>. La dernière s’est trompée de destinataire, et elle cite les vôtres. Aidez à l’effacer, ou prenez vos distances à temps.',
        'Vous pouvez rétablir le réseau pendant une minute, une seule fois. <B> vous en supplie, et <A> vous offre <sum> pour n’en rien faire. Découvrez pourquoi avant de choisir.',
        'Vous méritez la place que s’apprête à offrir <B>, et c’est <A> qui l’aura. Or cette personne blêmit dès qu’un téléphone vibre. Trouvez ce qu’elle redoute.',
      ],
      steps: [
        '<A> tourne autour d’un téléphone qui n’est pas le sien.',
        '<B> fait son offre devant témoins.',
        'Le réseau revient une minute : remettez le message à <B>, s’il n’a pas été effacé.',
      ],
      outcomes: [
        '<A> avoue à temps, et <B> reconnaît qu’il y avait du vrai.',
        'Le message est effacé, et l’association commence sur un mensonge.',
        '<B> le lit à voix haute, et offre la place à quelqu’un d’autre.',
      ],
      props: 'Un téléphone factice, le message imprimé.',
    },
  ],
  sums: ['deux mille euros', 'trois mille euros', 'cinq mille euros'],
  valuables: [
    'un stylo de collection',
    'un vinyle dédicacé',
    'un bracelet en or',
    'un appareil photo ancien',
    'un maillot de champion',
  ],
  extras: [
    'le gardien de nuit',
    'le comptable',
    'le livreur',
    'le vieux Marcel',
    'le correspondant du journal',
  ],
  envoy: 'l’avocat en costume gris',
  penalty: 'la correctionnelle',
  customs: [
    'Les téléphones ne captent rien : pour savoir quelque chose, il faut le demander à quelqu’un.',
    'Tout le monde se tutoie, ce qui n’empêche rien.',
    'Ce qui n’est pas écrit et signé n’a jamais été promis.',
    'Les vraies décisions se prennent avant la réunion, près de la machine à café.',
    'Personne ne tient à voir arriver les gendarmes avant d’avoir accordé les versions.',
  ],
  sensations: [
    'Cela sent le café réchauffé et la moquette humide.',
    'Chacun sort son téléphone toutes les deux minutes, par réflexe.',
    'Les ballons de la fête se dégonflent lentement.',
    'On rit un peu trop fort aux plaisanteries des gens importants.',
    'Un néon clignote, que personne ne se décide à éteindre.',
  ],
  staging:
    'Badges nominatifs, gobelets, tableau à feuilles et affiches trop optimistes. En fond : une musique d’ascenseur, et la pluie sur les vitres. Les vrais téléphones restent éteints.',
  ceremony: [
    'Le tour de table',
    'Dans <hall>, l’animation prévue est maintenue malgré tout : chacun énonce sur son propre compte deux vérités et un mensonge, et les autres cherchent le mensonge. Qui est démasqué doit répondre à une question.',
  ],
};
