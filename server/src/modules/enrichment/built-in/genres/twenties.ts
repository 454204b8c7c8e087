import type { Genre } from './genre.js';

export const TWENTIES: Genre = {
  keywords:
    '192*, 193*, annees 20, annees 30, annees vingt, annees folles, murder, enquete*, polar, policier*, prohibition, mafia, gangster*, jazz, detective*, cabaret, agatha, belle epoque, 191*, 194*, 195*, espion*, resistance, occupation, guerre mondiale, guerre froide, cluedo',
  settings: [
    {
      marks: ['Roches-Noires'],
      keywords: 'manoir, heritage, famille, murder, agatha, ile',
      titles: ['Marée haute aux Roches-Noires', 'Le Testament Harcourt-Vasseur', 'Personne ne quitte l’île'],
      site: 'la villa des Roches-Noires',
      here: 'aux Roches-Noires',
      figure: 'le vieil Harcourt-Vasseur',
      stake: 'le testament Harcourt-Vasseur',
      threat: 'le consortium Stavros',
      short: { figure: 'le vieil homme', stake: 'le testament', threat: 'le consortium' },
      opening:
        'Octobre 1926. Le vieil Harcourt-Vasseur, roi de la conserve, a invité parents, associés et obligés dans sa villa des Roches-Noires, sur un îlot breton, pour leur lire ses dernières volontés de son vivant. La tempête a emporté la digue et le téléphone. Seul mouille au large le yacht du consortium Stavros, qui rachète ses dettes depuis un an et emploie d’étranges matelots.',
      power:
        'Le testament Harcourt-Vasseur est signé, mais le nom de l’héritier y est resté en blanc. Onze usines et trois mille emplois iront à qui le remplira.',
    },
    {
      marks: ['Perroquet Bleu'],
      keywords: 'cabaret, jazz, prohibition, mafia, gangster*, paris, pegre',
      titles: ['Dernière danse au Perroquet Bleu', 'Le Carnet de la patronne', 'On ferme à l’aube'],
      site: 'l’hôtel du Perroquet Bleu',
      here: 'au Perroquet Bleu',
      figure: 'la veuve Castellane',
      stake: 'le carnet Castellane',
      threat: 'la bande à Santucci',
      short: { figure: 'la veuve', stake: 'le carnet' },
      opening:
        'Paris, 1924. À l’hôtel du Perroquet Bleu, les ministres dansent à côté des cambrioleurs. La veuve Castellane, qui y règne depuis l’armistice, a réuni ses habitués pour annoncer qu’elle passe la main. Dans la rue, les automobiles de la bande à Santucci se sont garées devant chaque sortie, et personne ici n’a intérêt à appeler la police.',
      power:
        'Dans le carnet Castellane sont notées six années de confidences, avec les noms et les sommes. De quoi faire tomber un gouvernement, ou le tenir.',
    },
  ],
  names: {
    male: 'Anatole, Barnabé, Célestin, Désiré, Edmond, Félicien, Gaston, Honoré, Isidore, Jules, Léandre, Marcel, Norbert, Octave, Prosper, Raymond, Séraphin, Théophile, Victor, Aristide, Fernand, Lucien, Émile, Gustave, Maxence',
    female:
      'Adrienne, Berthe, Colette, Denise, Eugénie, Fernande, Germaine, Hortense, Irène, Joséphine, Léontine, Madeleine, Ninon, Odette, Paulette, Renée, Suzanne, Thérèse, Violette, Yvonne, Arlette, Gabrielle, Lucienne, Marthe, Simone',
    family:
      'Delorme, Vauquelin, Marchandeau, Lestrange, Béranger, Chabrier, Duplessis, Esparbès, Fontanges, Grandval, Hennequin, Imbert, Jouvenel, Kessler, Lavergne, Montreuil, Nogaret, Orloff, Pasquier, Quennec, Rosenthal, Sabatier, Thévenin, Valadier, Weiss, Aubertin, Bellanger, Carmona, Diagne, Ferrand, Gallois, Lemarchand, Morane, Pellerin, Rivoire, Sorel, Tessier, Verneuil, Whitmore, Zanetti',
  },
  camps: [
    {
      name: 'Les Intimes',
      aim: 'KEEP',
      description:
        'Parents, vieux amis et conseillers de toujours. Ils ont leur rond de serviette dans la maison, et une horreur sacrée du scandale.',
      goal: 'Récupérer <stake> et le garder entre vous. Vous vivez tous des largesses de <figure> : il faut que les versements continuent, et que rien ne paraisse dans les journaux.',
      trades: [
        [
          'renti{er}',
          'un fume-cigarette',
          'Vous êtes reçu{e} partout, et vous savez qui l’on ne reçoit plus.',
        ],
        ['notaire', 'une serviette de cuir', 'Un accord que vous contresignez ne peut plus être renié.'],
        [
          'secrétaire de confiance',
          'un agenda relié',
          'Vous connaissez tous les rendez-vous de la maison, même ceux qu’on n’écrit pas.',
        ],
      ],
    },
    {
      name: 'Le Cercle de la Bourse',
      aim: 'SELL',
      description:
        'Banquiers, courtiers et fortunes trop récentes. La guerre les a enrichis, et la paix commence à les inquiéter.',
      goal: 'Obtenir <stake> et le vendre à <threat> avant la réouverture des marchés. Vous avez spéculé à découvert : sans cette vente, c’est la faillite.',
      trades: [
        [
          'banqui{er}',
          'un carnet de chèques',
          'Votre signature vaut de l’argent, tant que personne ne vérifie.',
        ],
        ['antiquaire', 'une loupe', 'Vous estimez un objet d’un coup d’œil, et vous flairez les faux.'],
        [
          'agent{e} d’assurances',
          'une liasse de contrats',
          'Vous savez à qui profite chaque malheur, au franc près.',
        ],
      ],
    },
    {
      name: 'L’Escalier de Service',
      aim: 'SHARE',
      description:
        'Le personnel et ses amis syndiqués. Ils montent les plateaux, vident les cendriers, et entendent absolument tout.',
      goal: 'Faire confier <stake> à un comité où vous siégerez, et transformer l’affaire en coopérative. On vous doit huit mois de gages.',
      trades: [
        [
          'majordome',
          'des gants blancs',
          'Vous avez un passe pour les chambres, et une raison d’entrer dans chacune.',
        ],
        [
          'chauff{eur}',
          'une casquette et des lunettes de route',
          'Vous savez qui s’est fait conduire où, et à quelle heure.',
        ],
        [
          'standardiste',
          'un bloc de messages',
          'Jusqu’à la coupure, vous avez écouté toutes les communications.',
        ],
      ],
    },
    {
      name: 'La Ligue du Brassard',
      aim: 'SEIZE',
      description:
        'Des anciens du front et des ambulances, qui ne se sont jamais faits à la paix. Ils trouvent que ceux de l’arrière ont assez gouverné.',
      goal: 'Prendre <stake> et vous en servir pour faire élire l’un des vôtres. Les promesses faites aux mutilés seront tenues, de gré ou de force.',
      trades: [
        [
          'aviat{eur|rice|eur·ice}',
          'un blouson et une écharpe blanche',
          'Votre photographie a paru partout, et l’on n’ose rien vous refuser.',
        ],
        [
          'ambulanci{er}',
          'une trousse de campagne',
          'Vous savez dater une blessure, et dire ce qui l’a faite.',
        ],
        ['maître d’armes', 'une canne', 'Toutes les affaires d’honneur passent par vous.'],
      ],
    },
    {
      name: 'La Bohème',
      aim: 'DESTROY',
      description:
        'Peintres, poètes et pique-assiettes de génie. Ils dînent chez les riches et publient des manifestes pour leur disparition.',
      goal: 'Brûler <stake> en public. Ce sera votre chef-d’œuvre, et cela libérera tous ceux qu’il tient, à commencer par vous.',
      trades: [
        ['peintre', 'un carnet de croquis', 'Vous dessinez de mémoire n’importe quel visage entrevu.'],
        ['romanci{er}', 'un stylo qui fuit', 'On vous raconte tout, dans l’espoir de finir dans un livre.'],
        [
          'pianiste de jazz',
          'des partitions froissées',
          'Depuis le piano, vous voyez qui s’éclipse, et avec qui.',
        ],
      ],
    },
    {
      name: 'Les Amis de Monsieur',
      aim: 'BETRAY',
      description: 'Des invités irréprochables, qui touchent chaque mois une enveloppe de l’adversaire.',
      goal: 'Remettre <stake> à <envoy>, ou faire échouer tous les votes. Un billet pour Buenos Aires attend chacun de vous.',
      trades: [],
    },
  ],
  trades: [
    [
      'journaliste',
      'un calepin et une carte de presse',
      'On vous parle pour être dans le journal, et plus encore pour ne pas y être.',
    ],
    ['médecin', 'une sacoche noire', 'Votre avis sur un malaise ou un décès fait autorité.'],
    [
      'détective',
      'un imperméable fatigué',
      'Vous savez relever une empreinte, et attendre qu’on se contredise.',
    ],
    [
      'chant{eur}',
      'un éventail ou un œillet',
      'Quand vous chantez, tout le monde vous regarde : c’est une diversion qui se monnaie.',
    ],
    [
      'photographe',
      'un appareil à soufflet',
      'Vos plaques gardent ce que personne n’a remarqué sur le moment.',
    ],
    ['avocat{e}', 'un code annoté', 'Qui vous prend pour conseil peut tout vous dire sans risque.'],
    ['médium', 'un pendule', 'Sous couvert des esprits, vous pouvez dire tout haut n’importe quoi.'],
    ['couturi{er}', 'un mètre ruban', 'Un fil ou un bouton vous suffit pour nommer son propriétaire.'],
    [
      'explora{teur}',
      'une amulette rapportée de loin',
      'Vous avez le cœur solide, et l’on vient vous chercher quand il faut aller voir.',
    ],
    [
      'pharmacien{ne}',
      'une boîte de cachets',
      'Vous savez qui prend quoi, et à quelle dose cela devient dangereux.',
    ],
  ],
  places: {
    hall: [
      'Le grand salon',
      'Des fauteuils club, un gramophone, et une pendule que tout le monde consulte trop souvent.',
    ],
    scene: ['Le bureau particulier', 'Un sous-main, une lampe verte, un coffre-fort derrière un tableau.'],
    cache: ['La cave à vins', 'Des casiers poussiéreux, dont un n’a pas de poussière.'],
    nook: [
      'Le jardin d’hiver',
      'Des palmiers en pot, assez touffus pour cacher une conversation ou un indiscret.',
    ],
    gate: ['Le vestibule', 'Des manteaux humides, des malles, et un téléphone muet.'],
  },
  otherPlaces: [
    ['Le fumoir', 'Une table de jeu et un bar, où l’on perd son argent et sa discrétion.'],
    ['L’arrière-cuisine', 'Le domaine du personnel, où les maîtres n’entrent qu’en s’excusant.'],
  ],
  outfits: [
    'Tenue sombre bien coupée, souliers vernis.',
    'Tweed, gilet de laine et chapeau de feutre.',
    'Habits du dimanche, repassés avec soin.',
    'Tenue claire à la dernière mode, cheveux plaqués.',
  ],
  origins: [
    'Vous avez grandi dans une sous-préfecture où il ne se passait rien.',
    'Votre famille a quitté Odessa avec deux malles, et n’en a plus qu’une.',
    'Vous êtes un enfant de Belleville, et cela s’entend quand vous vous fâchez.',
    'Vous avez passé votre jeunesse dans des pensions suisses.',
    'Votre ville, dans le Nord, n’était plus qu’un tas de briques à l’armistice.',
    'Vous avez débarqué à Marseille à quinze ans, avec une adresse fausse en poche.',
    'Vos parents tenaient un hôtel dans une ville d’eaux.',
  ],
  eras: [
    'Pendant la guerre',
    'Le soir de l’armistice',
    'Durant la grippe espagnole',
    'Un été à Deauville',
    'Pendant les grandes grèves',
  ],
  secrets: [
    {
      deed: 'vous avez transmis des renseignements à une puissance étrangère, sous le nom de Mésange ; le Deuxième Bureau n’a jamais fermé le dossier.',
      clue: 'Un ami du contre-espionnage cherche encore un agent nommé Mésange. Vous avez prononcé ce mot par hasard, et <A> a renversé son verre.',
    },
    {
      deed: 'vous avez placé les économies de vingt familles dans une mine qui n’existe pas ; vous payez leurs intérêts avec l’argent des suivantes.',
      clue: 'Vous avez cherché sur un atlas la mine dont <A> vend des actions. À cet endroit, il y a un lac.',
    },
    {
      deed: 'vous avez cambriolé votre premier coffre, par désœuvrement ; la presse vous appelle depuis « le Gant gris ».',
      clue: 'Vous avez comparé les listes d’invités des maisons visitées par le cambrioleur à la mode. Un seul nom revient partout : <A>.',
    },
  ],
  plots: [
    {
      titles: ['Esprit, es-tu là ?', 'La table tournante', 'Une voix dans <nook>'],
      styles: ['MYSTERIOUS', 'INTIMATE'],
      truth:
        '<A> vend à <B> de faux messages de son frère, porté disparu en 1917. Or le dernier message, que personne n’a truqué, était exact : le frère est vivant.[[ <C> fait les bruitages.]][[ <D> veut dénoncer la supercherie.]][[ <E> a glissé ce message à sa demande.]]',
      parts: [
        'Depuis un an, vous faites parler pour <B> l’esprit de son frère, disparu en 1917. Tout est truqué, et cela vous a rapporté <sum>. Mais la dernière fois, l’ardoise portait une phrase qui n’était pas de vous : « Je suis au 12, rue des Lilas. » Une séance est prévue aujourd’hui. Trouvez qui joue avec vous.',
        'Grâce à <A>, vous parlez à votre frère, disparu en 1917. Vous aviez des doutes, jusqu’à ce que l’ardoise porte son écriture et une adresse, rue des Lilas. Vous n’avez pas osé y aller. Exigez une nouvelle séance, et posez une question dont lui seul connaît la réponse.',
        'Vous frappez les coups et tirez les fils pendant les séances qu’organise <A>. Le chagrin de sa victime, <B>, commence à vous ôter le sommeil. Réclamez que cela cesse, ou qu’on double votre part.',
        'Les spirites ont ruiné votre mère, et vous avez juré d’en démasquer un. Faites-vous inviter à la séance que prépare <A>, et rallumez au bon moment. Il faudra ensuite affronter le regard d’une personne qui y croit : <B>.',
        'Vous visitez un ancien soldat défiguré, qui laisse sa famille le croire mort. C’est le frère que pleure <B>. Il a écrit son adresse sur une ardoise, que vous avez glissée dans le matériel utilisé par <A>. Il veut savoir si on l’aimerait encore. Sondez le terrain.',
      ],
      steps: [
        'On cherche des participants pour la séance.',
        'La table tourne dans <nook> ; l’équipe glisse une seconde ardoise : « Je ne suis pas mort. »',
        '<B> exige la vérité.',
      ],
      outcomes: [
        '<A> avoue, rembourse, et aide aux retrouvailles.',
        'La fraude éclate trop tôt : <B> ne croit plus à rien, pas même à l’adresse.',
        '<A> s’attribue le miracle, et sa gloire est faite.',
      ],
      props: 'Deux ardoises, une bougie électrique, une photographie de soldat.',
    },
  ],
  sums: ['cinq mille francs', 'huit mille francs', 'six mille francs'],
  valuables: [
    'un collier de perles',
    'un étui à cigarettes en or',
    'un petit tableau cubiste',
    'un bracelet de saphirs',
    'un chronomètre de marine',
  ],
  extras: [
    'le commissaire Brochard',
    'le député Lampion',
    'le concierge',
    'le baron Stein',
    'le bookmaker d’Auteuil',
  ],
  envoy: 'l’homme au pardessus',
  penalty: 'la cour d’assises',
  customs: [
    'La police ne viendra pas avant la fin. On lui remettra un coupable et une version des faits, sur lesquels il faudra s’être mis d’accord.',
    'Tout le monde a perdu quelqu’un à la guerre. On n’en parle pas, on danse.',
    'Une réputation vaut plus qu’une fortune : un écho dans un journal ferme toutes les portes.',
    'Dans cette maison, les convenances du dehors n’ont pas cours : chacun exerce le métier et mène la vie qui lui plaît.',
    'Cinq mille francs représentent une année de salaire, ou une soirée de baccara.',
  ],
  sensations: [
    'L’air sent le tabac blond, la poudre de riz et la pluie.',
    'Le gramophone joue le même fox-trot depuis une heure, et personne ne se lève pour le changer.',
    'On rit un peu trop fort, et les glaçons tintent dans les mains qui tremblent.',
    'L’électricité faiblit par moments, puis revient sur des visages qui ont changé.',
    'Derrière chaque porte, un parquet craque.',
  ],
  staging:
    'Lampes à abat-jour, nappes blanches, verres à pied, journaux d’époque. En fond : charleston, tango et valse musette, avec un grésillement de disque.',
  ceremony: [
    'La dernière danse',
    'On pousse les meubles dans <hall> pour trois morceaux. À chaque changement de disque, on change de partenaire, sans pouvoir refuser la conversation. C’est la seule occasion de parler à n’importe qui sans que cela se remarque.',
  ],
};
