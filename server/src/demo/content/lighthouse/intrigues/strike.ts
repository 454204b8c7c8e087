import type { DemoIntrigue } from '../script.js';

export const STRIKE: DemoIntrigue = {
  title: 'Vingt-cinq sous de l’heure',
  description:
    'La grève commence lundi. @naig veut une signature, @armand veut le nom de qui la finance, et c’est sa propre caisse, par les soins de @dominique. Chaque secret de la soirée peut servir de monnaie.',
  phases: [
    'Au dîner, la revendication arrive avec la soupe.',
    'L’armateur, soupçonné, a soudain besoin d’un témoin.',
    'On signe avant 23 h, ou l’on ne signe pas.',
  ],
  resolution:
    'Un accord sur papier timbré, signé de l’armateur et de deux témoins, tient même s’il est arrêté. Sans accord, la grève dure sept semaines : dites à l’épilogue ce qu’elle a coûté.',
  texts: {
    naig: 'Vous demandez vingt-cinq sous ; les femmes en accepteraient vingt-deux. Il faut la signature du patron et celles de deux témoins. Depuis juin, quelqu’un verse de grosses sommes à la caisse, et vous avez peur que ce soit un piège. Trouvez qui.',
    armand:
      'Une grève à deux mois de l’élection serait fâcheuse. Vous pouvez monter à vingt sous ; au-delà, il faudrait qu’on vous sauve la vie. Ces femmes ont une caisse trop bien garnie, et vos bénéfices fléchissent depuis juin. Demandez donc à voir le grand livre.',
    dominique:
      'La maison peut payer vingt-six sous sans perdre un centime de capital : vous avez fait le calcul. Ce chiffre ferait gagner les ouvrières, et Monsieur saurait aussitôt d’où il vient. Le grand livre est dans votre serviette. Ne la posez pas.',
    maryvonne:
      'Votre fille prépare un éclat. Si le patron ne doit céder que sur une chose ce soir, ce sera l’honneur de Job ou leurs sous, et vous attendez depuis plus longtemps.',
    blanche:
      'Une meneuse qui a proféré des menaces ferait une coupable acceptable. @dominique aussi, qui a pris deux mille huit cents francs dans la caisse. Vous lui avez fait crédit de votre silence. C’est ce soir l’échéance.',
    madec:
      'Les ouvrières sont vos paroissiennes, le patron est votre bienfaiteur, et les deux vous demanderont d’être témoin. Proposez votre arbitrage avant qu’on ne vous somme de choisir.',
  },
};
