export const PLACES = {
  hall: {
    title: 'La salle commune',
    description: 'La grande pièce du sémaphore : treize couverts, un poêle, une porte sur le couloir.',
    significance: 'Tout ce qui est public s’y passe, du dîner au verdict.',
  },
  stairs: {
    title: 'Le pied de l’escalier',
    description: 'Au bout du couloir, un mannequin sous un drap, devant une grille fermée.',
    significance: 'Le corps y reste toute la soirée.',
  },
  lantern: {
    title: 'La chambre de veille',
    description:
      'En haut des marches, toujours avec quelqu’un de l’équipe. Pour qui ne monte pas, le même décor est dressé dans la remise.',
    significance: 'Le lieu du crime. N’y posez que les indices de la montée en cours.',
  },
  bedroom: {
    title: 'La chambre du gardien',
    description: 'Un lit, deux chaises. Elle touche la tour ; le vestibule est à l’autre bout du couloir.',
    significance: 'Elle était vide à 18 h 40. En jeu, elle sert aux confessions et aux chantages.',
  },
  kitchen: {
    title: 'La cuisine',
    description: 'Elle ouvre sur la cour, où sont la citerne et le magasin aux huiles.',
    significance: 'Le domaine des Le Bihan. La magnéto est dans le seau à charbon.',
  },
  oratory: {
    title: 'L’oratoire de la pointe',
    description: 'Un abri de jardin, au bout d’un sentier balisé de lanternes.',
    significance: 'Le coffret y attend. Une corde en barre l’accès jusqu’à 21 h.',
  },
  slipway: {
    title: 'La cale',
    description: 'Le portail du sémaphore, avec un fanal et une bâche. Personne n’approche de la vraie mer.',
    significance: 'On y découvre la panne de la barque, et l’on y fait ses adieux.',
  },
};

export const EQUIPMENT = [
  {
    title: 'Le billet et treize marque-places',
    description:
      'Tous de la même main, à l’encre violette, avec des M à grande boucle. Celui de Fañch est froissé dans le poing du mannequin.',
  },
  {
    title: 'Le coffret',
    description:
      'Avec sa clé de cuivre, le billet, les aveux et la lettre : « Ta mère voulait voir le printemps. Je n’ai pas su compter autrement. Tu as menti pour moi, ma fille ; c’est fini, tu peux poser ça. »',
  },
  {
    title: 'Les indices de la tour',
    description:
      'Un bouton de manchette, un cigare, une tasse, le registre et trois grains de jais taillés à facettes. Le verre du médium et le buis du chapelet doivent être ronds et lisses.',
  },
  {
    title: 'Douze enveloppes',
    description:
      'L’argent, les papiers et les objets que cite chaque fiche. Le sautoir cassé va dans celle d’@ange. La photographie et la carte d’assureur restent dans les manteaux.',
  },
  {
    title: 'La régie',
    description:
      'Un projecteur tournant à variateur, une enceinte pour le vent et la sirène, dix lampes-tempête à piles, six caisses vides, une magnéto et un képi.',
  },
];

export const REQUIREMENTS = [
  {
    title: 'Douze rôles, tous nécessaires',
    description:
      'Chacun porte un alibi ou un indice. En cas de désistement, appelez la liste d’attente ; en dernier recours, l’équipe joue le rôle.',
  },
  {
    title: 'Trois personnes dans l’équipe',
    description:
      'Une à la tour et à la régie, une en cuisine, une en salle, qui devient le brigadier à 23 h.',
  },
  {
    title: 'Un endroit pour souffler',
    description:
      'Le bureau reste éclairé, chauffé et hors jeu. Le scénario parle de deuil et de suicide : redites-le au briefing.',
  },
];
