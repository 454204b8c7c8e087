import { prose } from './prose.js';

export const LIGHTHOUSE_CHARACTERS = {
  soizic: {
    name: 'Soizic Abgrall',
    description: prose(
      'La fille du gardien. Institutrice à Brest, elle n’était pas revenue sur l’îlot depuis neuf ans.',
    ),
    background: prose(
      'Vous avez appris à compter sur les cent douze marches du phare. Votre père, Fañch, parlait peu et ne manquait jamais un allumage. Puis il y a eu la nuit du 9 mars 1914 : la Marie-Céline s’est ouverte sur les roches avec sept hommes à bord, dont Yann, votre fiancé.',
      'L’enquête a conclu que le feu brûlait. Vous êtes partie avant l’été, sans vous retourner. Il y a trois semaines, une lettre de votre père vous a suppliée de venir : il avait, écrivait-il, « une dette à payer devant tout le monde ».',
    ),
    secrets: [
      prose(
        'La nuit du naufrage, vous étiez à votre fenêtre. Le feu est resté éteint près d’une heure. Vous avez juré le contraire sous serment.',
      ),
      prose(
        'Ce soir, à six heures, vous avez dit à votre père que vous ne lui pardonneriez jamais. Ce sont les derniers mots qu’il a eus de vous.',
      ),
    ],
  },
  armand: {
    name: 'Armand de Trévidic',
    description: prose(
      'Armateur, conseiller général et bienfaiteur des veuves du canton. C’est lui qui offre le dîner.',
    ),
    background: prose(
      'Votre père vous a laissé un nom, un manoir et quatre bateaux pourris. En 1914, vous étiez à un mois de la faillite. Aujourd’hui, vous possédez trois conserveries et l’on parle de vous pour le Sénat.',
      'Vous avez appris qu’une réputation s’entretient comme une coque, en bouchant chaque trou avant qu’il ne s’élargisse. Ce soir, vous êtes venu remettre une médaille et vous assurer qu’un vieil homme saurait se tenir.',
    ),
    secrets: [
      prose(
        'Vous avez payé Fañch pour éteindre le feu : la Marie-Céline était assurée trois fois sa valeur. L’équipage devait avoir le temps de gagner le canot.',
      ),
      prose(
        'À six heures et demie, dans la lanterne, il a refusé votre argent. Vous l’avez poussé. Un bouton de votre manchette est resté là-haut.',
      ),
    ],
  },
  erwan: {
    name: 'Erwan Quéré',
    description: prose(
      'Le gardien auxiliaire. Vingt-six ans, revenu de la guerre avec une main raide et le goût du silence.',
    ),
    background: prose(
      'Fañch vous a pris avec lui quand personne ne voulait d’un homme qui criait la nuit. Il vous a appris le brûleur, les cuivres et la patience. Vous deviez lui succéder demain matin.',
      'Vous l’aimiez comme un père, et vous savez qui l’on soupçonnera d’abord : celui à qui sa mort laisse la place, et qui était censé se trouver près de lui.',
    ),
    secrets: [
      prose(
        'Vous avez quitté votre poste de six heures à sept heures moins le quart pour cacher des caisses de whisky dans la citerne.',
      ),
      prose(
        'Vous savez à peine lire. Fañch remplissait le registre à votre place ; si l’administration l’apprend, vous perdez le phare.',
      ),
    ],
  },
  helene: {
    name: 'Hélène Vasseur',
    description: prose('Journaliste parisienne, venue écrire un portrait du plus vieux gardien de France.'),
    background: prose(
      'Vous posez des questions naïves, vous notez tout, et l’on vous répond parce qu’on vous croit futile. Voilà six ans que la méthode vous réussit.',
      'Vous n’aimez ni la mer ni les gens qui se taisent. Sur ce caillou, vous êtes servie. Mais vous ne repartirez pas sans ce que vous êtes venue chercher.',
    ),
    secrets: [
      prose(
        'Vous enquêtez pour la compagnie d’assurances La Prévoyante maritime. La prescription du dossier Marie-Céline tombe dans quatre mois.',
      ),
      prose(
        'C’est vous qui avez découvert le corps, cinq minutes avant de crier. Vous avez pris dans sa poche une petite clé de cuivre.',
      ),
    ],
  },
  recteur: {
    name: 'L’abbé Corentin Madec',
    description: prose(
      'Le recteur de la paroisse. Il a baptisé, marié ou enterré quelqu’un dans chaque famille de la côte.',
    ),
    background: prose(
      'Quarante ans de confessionnal vous ont ôté toute surprise et laissé un peu de tendresse. Vous avez dit la messe des sept noyés devant sept cercueils, dont un était vide.',
      'Votre église a un toit neuf et votre orphelinat du charbon. Vous évitez de vous demander ce que cela vous a coûté.',
    ),
    secrets: [
      prose(
        'Fañch vous a tout avoué en confession : il a éteint le feu pour de l’argent. Vous ne pouvez pas le répéter, mais rien n’interdit de poser des questions.',
      ),
      prose(
        'Il vous a confié hier, hors du sacrement, un coffret fermé « à ouvrir s’il m’arrive malheur ». Vous n’en avez pas la clé.',
      ),
    ],
  },
  maryvonne: {
    name: 'Maryvonne Le Bihan',
    description: prose(
      'Veuve du patron de la Marie-Céline. Elle ravitaille le phare chaque semaine et a cuisiné le dîner.',
    ),
    background: prose(
      'On a écrit dans le journal que votre mari avait bu. Depuis, vous menez seule votre barque, vous avez élevé trois enfants et vous regardez les gens droit dans les yeux jusqu’à ce qu’ils baissent les leurs.',
      'Job ne buvait jamais en mer. Vous donneriez votre maison pour l’entendre dire une fois par quelqu’un d’autre.',
    ),
    secrets: [
      prose(
        'Votre barque ne porte pas que des légumes : vous passez du whisky anglais, qu’Erwan cache pour vous.',
      ),
      prose(
        'Chaque mois depuis neuf ans, vous recevez cinquante francs dans une enveloppe anonyme. Ce matin, vous en avez reconnu l’écriture sur le menu, rédigé par Fañch.',
      ),
    ],
  },
  docteur: {
    name: 'Le docteur Lucien Favre',
    description: prose('Médecin du canton, beau parleur et partenaire de cartes de tous les notables.'),
    background: prose(
      'Vous rêviez des hôpitaux de Paris et vous soignez des panaris. Le jeu vous console, et vous coûte bien plus que vous ne gagnez.',
      'Vous restez pourtant un bon médecin. C’est votre dernière fierté, et ce soir tout le monde attend votre verdict.',
    ),
    secrets: [
      prose(
        'Vous devez douze mille francs à Armand de Trévidic. En 1914, pour une dette plus petite, vous avez certifié que le patron de la Marie-Céline était ivre.',
      ),
      prose(
        'Fañch n’avait plus trois mois à vivre, et il le savait. Quant à son corps, il porte sur la poitrine deux marques qu’aucune marche n’a pu faire.',
      ),
    ],
  },
  ingenieur: {
    name: 'Jean Morel',
    description: prose(
      'Mécanicien des Phares et Balises, barbu et balafré, envoyé pour réviser la lanterne.',
    ),
    background: prose(
      'Un éclat d’obus vous a refait le visage à Verdun. Vous allez de phare en phare, sans adresse, et vous avez demandé trois fois cette mission avant de l’obtenir.',
      'Vous parlez le moins possible : une voix change moins qu’une figure.',
    ),
    secrets: [
      prose(
        'Vous êtes Yann Kervella, le fiancé de Soizic, seul survivant du naufrage. Recueilli par un cargo, vous avez pris les papiers d’un mort.',
      ),
      prose(
        'Vous avez gagné le canot seul, sans attendre les autres. C’est la honte, et non la mer, qui vous a empêché de revenir.',
      ),
    ],
  },
};
