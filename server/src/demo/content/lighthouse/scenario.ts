export const KEY_EVENTS = [
  {
    title: 'L’examen du corps',
    description:
      'Tous voient la montre, brisée à 18 h 40, les poches retournées et, dans le poing du mort, son propre marque-place. @favre apprend en plus qu’une barre bleue lui traverse les reins : il a basculé à reculons, face à quelqu’un, et l’on ne saute pas ainsi.',
  },
  {
    title: 'La chaise vide',
    description:
      'On dîne quand même. Le couvert de Fañch est mis, sans carton. Laissez les douze autres marque-places sur la table toute la soirée, et notez qui y touche.',
  },
  {
    title: 'L’ouverture du coffret',
    description:
      'Il faut la clé de @claude et la cachette de l’abbé @madec. Dans ses aveux, Fañch accuse l’armateur : il les a écrits avant de comprendre.',
  },
  {
    title: 'Le dessert',
    description:
      'Le far est servi à 22 h 30. @soizic parle à la place de son père, puis la parole est à qui la veut. C’est l’heure des aveux.',
  },
];

export const TWISTS = [
  {
    title: 'Le billet n’est pas de l’armateur',
    description:
      'Il est daté du manoir, un jour où @armand était à Cardiff. Si nul ne compare les écritures avant 22 h, la personne qui dessert pose un marque-place à côté du billet.',
  },
  {
    title: 'Le septième homme est à table',
    description: 'Si @jean se tait encore après la séance, rappelez à @ange ce que vaut une photographie.',
  },
  {
    title: 'La barque ne démarre pas',
    description:
      'À 21 h, @maryvonne trouve son moteur sans magnéto. Laissez-la soupçonner tout le monde avant sa fille.',
  },
  {
    title: 'Le feu s’arrête',
    description:
      'À 22 h 15, figez le faisceau, baissez-le lentement et faites entendre une sirène au large. Ne dites rien. Comptez dix minutes.',
  },
];
