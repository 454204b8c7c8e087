import type { LIGHTHOUSE_CHARACTERS } from './lighthouse-characters.js';
import { prose } from './prose.js';

interface DemoIntrigue {
  title: string;
  description: string;
  resolution: string;
  texts: Partial<Record<keyof typeof LIGHTHOUSE_CHARACTERS, string>>;
}

export const LIGHTHOUSE_INTRIGUES: DemoIntrigue[] = [
  {
    title: 'La chute du gardien',
    description: prose(
      'Fañch allait avouer au dessert. Armand l’a poussé dans l’escalier à six heures et demie.',
    ),
    resolution: prose(
      'Trois indices le confondent : le bouton de manchette, les marques sur le corps et l’odeur du cigare. À minuit, chacun donne un nom aux gendarmes.',
    ),
    texts: {
      armand: prose(
        'Il faut que ce soit un accident ou, à défaut, la faute de l’auxiliaire. Obtenez du docteur le bon certificat, et trouvez un prétexte pour remonter seul dans la lanterne.',
      ),
      erwan: prose(
        'Fañch descendait cet escalier les yeux fermés : il n’est pas tombé. En reprenant votre poste, vous avez senti le cigare dans la tour. Mais le dire, c’est avouer que vous n’y étiez pas.',
      ),
      docteur: prose(
        'On va vous demander de conclure à une chute. Vous avez jusqu’à minuit pour choisir entre votre créancier et votre métier.',
      ),
      ingenieur: prose(
        'En vérifiant la lanterne après le drame, vous avez ramassé un bouton de manchette en nacre. Regardez les poignets.',
      ),
      soizic: prose(
        'Quand vous avez quitté votre père, il était vivant et attendait quelqu’un. Découvrez qui, avant qu’on n’apprenne votre dispute.',
      ),
    },
  },
  {
    title: 'La nuit de la Marie-Céline',
    description: prose(
      'Le naufrage de 1914 était une escroquerie à l’assurance. Les aveux de Fañch et le reçu signé par Armand sont dans le coffret.',
    ),
    resolution: prose(
      'Le coffret s’ouvre quand l’abbé et Hélène se font confiance. S’il est encore fermé à 22 h 30, faites tomber la clé du sac d’Hélène.',
    ),
    texts: {
      helene: prose(
        'Fañch vous avait promis « un papier signé ». Trouvez ce qu’ouvre la clé, et un témoin prêt à revenir sur sa déposition.',
      ),
      recteur: prose(
        'Le malheur est arrivé. Reste à trouver la clé, et à choisir devant qui ouvrir le coffret : votre orphelinat vit des dons de l’armateur.',
      ),
      maryvonne: prose(
        'Pourquoi le gardien vous payait-il ? Tous ceux qui ont témoigné contre Job sont à cette table. Faites-les parler.',
      ),
      armand: prose(
        'Fañch avait gardé un billet de votre main. Il n’est ni sur lui ni dans sa chambre : il l’a donc confié à quelqu’un.',
      ),
      docteur: prose(
        'La veuve Le Bihan vous sert à table depuis neuf ans sans un mot de reproche. Vous ne le supportez plus.',
      ),
    },
  },
  {
    title: 'Le cercueil vide',
    description: prose(
      'Yann est revenu sous le nom de Jean Morel. Son témoignage et celui de Soizic établissent ensemble que le feu était éteint.',
    ),
    resolution: prose('Libre. Ménagez-leur un moment seuls, lors de la panne de lampe de 21 h.'),
    texts: {
      soizic: prose(
        'Le mécanicien siffle en travaillant un air que vous n’avez appris qu’à une seule personne. C’est impossible, et vous ne pensez plus qu’à cela.',
      ),
      ingenieur: prose(
        'Vous veniez demander des comptes à Fañch, sans savoir qu’elle serait là. Vous seul pouvez jurer que le patron était sobre, mais il faudrait dire qui vous êtes.',
      ),
      recteur: prose(
        'Ce mécanicien s’est signé de la main gauche. Vous n’avez connu qu’un enfant de chœur qu’on n’ait jamais pu corriger de cette manie.',
      ),
    },
  },
  {
    title: 'Les caisses de la citerne',
    description: prose(
      'La contrebande donne à Erwan et à Maryvonne un alibi commun, qu’ils ne peuvent fournir sans se dénoncer.',
    ),
    resolution: prose(
      'Fausse piste. Les gendarmes ferment les yeux sur le whisky si on leur livre le meurtrier.',
    ),
    texts: {
      erwan: prose(
        'Maryvonne était avec vous à la citerne. Elle peut vous innocenter, au prix de sa barque. Oserez-vous le lui demander ?',
      ),
      maryvonne: prose(
        'Les gendarmes fouilleront l’îlot. Six caisses doivent disparaître avant minuit, et le petit Quéré a l’air prêt à craquer.',
      ),
      helene: prose(
        'Vers six heures et quart, vous avez vu deux silhouettes porter quelque chose de lourd derrière le phare. Voilà de quoi délier des langues.',
      ),
    },
  },
];
