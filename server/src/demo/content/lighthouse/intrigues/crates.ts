import type { DemoIntrigue } from '../script.js';

export const CRATES: DemoIntrigue = {
  title: 'Six caisses et une barque',
  description:
    'La contrebande donne à @erwan et à @maryvonne un alibi qu’ils ne peuvent fournir sans se dénoncer. La barque peut sortir une fois, à 22 h 45, avec les caisses ou deux passagers. Il lui faut sa patronne ou le mécanicien, sa magnéto, et un feu allumé.',
  phases: [
    'Les places se négocient.',
    'À 21 h, on découvre que la magnéto a disparu.',
    'À 22 h 45, la barque part ou reste.',
  ],
  resolution:
    'Qui part laisse sa déposition par écrit et raconte sa fuite à l’épilogue. Si les caisses restent, le brigadier saisit la barque, à moins que @favre ne les déclare comme pharmacie ou qu’on ne lui livre un meurtrier qui avoue.',
  texts: {
    maryvonne:
      'Six caisses attendent dans la citerne. Le vent mollira vers onze heures moins le quart : de quoi sortir une fois, avec les caisses ou deux passagers, pas les deux. Allez voir votre moteur à neuf heures, quand la cale découvrira. Le mécanicien saurait barrer à votre place.',
    erwan:
      'Les gendarmes regarderont dans la citerne, ils regardent toujours. Vous pourriez tout dire et prouver où vous étiez. Mais @maryvonne y perdrait sa barque. Il faut son accord, ou une meilleure cachette.',
    claude:
      'De six heures dix à sept heures moins dix, vous avez regardé @erwan et @maryvonne porter six caisses à la citerne. Cela tintait. Vous pouvez les perdre ou les innocenter, ce qui fait deux raisons de vous parler.',
    favre:
      'Le bailleur qui signe « Dimanche », c’est vous. Vos derniers mille francs sont dans la citerne, sous forme de six caisses de whisky. Vendues, elles en feraient quatre mille. Saisies, elles mèneraient à vous. Un médecin peut, il est vrai, prescrire bien des choses.',
    ange: 'La barque de @maryvonne est la seule sortie. Il vous faut une place à bord avant les gendarmes, et cette femme-là ne croit pas aux esprits. Trouvez ce qu’elle veut.',
    naig: 'Sans magnéto, pas de barque. Vous la rendrez quand le patron aura signé, pas avant. Votre mère a l’air bien pressée de reprendre la mer, pour quelqu’un qui n’a que des choux à bord.',
    jean: 'Vous sauriez mener cette barque, et vous connaissez chaque roche de la passe. Ce serait la deuxième fois que vous quittez Kerlouarn en laissant les autres derrière vous.',
  },
};
