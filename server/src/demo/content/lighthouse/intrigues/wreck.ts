import { prose } from '../../prose.js';
import type { DemoIntrigue } from '../script.js';

export const WRECK: DemoIntrigue = {
  title: 'La nuit de la Marie-Céline',
  description: prose(
    'Le naufrage était une escroquerie à l’assurance, montée par @blanche à l’insu de son mari. Lui n’a fait que salir le patron pour cacher l’état de la coque. Le coffret de Fañch contient ses aveux, une lettre à sa fille et ce billet, à l’encre violette, sous la griffe de l’armateur :',
    '> Au manoir, le 6 mars 1914. Lundi, de onze heures à minuit, le feu aura une avarie. L’équipage a un canot. Ci-joint trois mille francs pour votre femme.',
  ),
  phases: [
    'Avant 21 h : la clé et le coffret se cherchent.',
    'À 21 h : la mer libère l’oratoire, et le coffret s’ouvre.',
    'Ensuite : qui revient sur sa déposition, et contre quoi ?',
  ],
  resolution:
    'Job est réhabilité si deux de ces trois preuves sont remises au brigadier : le vrai rapport de @favre, la rétractation de @soizic, le témoignage du survivant. L’assureur ruine les Trévidic s’il obtient le billet : l’usine et l’orphelinat ferment alors, sauf accord écrit avec @claude.',
  texts: {
    soizic:
      'Deux lignes signées de vous rouvriraient l’enquête. Elles feraient de votre père un naufrageur et de vous une parjure. Il a parlé d’une lettre, « avec le reste, en lieu sûr ». Lisez-la avant de décider.',
    armand:
      'Le billet serait sur votre papier, avec votre griffe. Or ce tampon dormait au manoir pendant que vous étiez à Cardiff, sous la garde de @dominique. Fañch n’a pas voulu vous le montrer. À qui un vieux Breton confie-t-il ses papiers ?',
    blanche:
      'Le billet n’était ni sur sa table ni dans ses poches. Il l’a donc confié. Offrez votre aide à qui le cherche. Et ces marque-places, sur la table, devant chaque assiette : il faudrait qu’un verre se renverse.',
    maryvonne:
      'Un homme ne paie pas neuf ans pour rien. @favre a signé, @soizic a juré, le recteur a prêché. Prenez-les un par un, à la cuisine, porte fermée. Il vous faut deux témoignages écrits pour qu’un juge rouvre le dossier.',
    claude:
      'Une si petite clé doit ouvrir un coffret ; trouvez qui le garde. Une fois le papier en main, vérifiez-le comme s’il était faux : la date, la signature, l’écriture. Si la compagnie réclame son dû, tout le canton perd son gagne-pain. Vous avez pouvoir de transiger.',
    madec:
      'Cet après-midi, hors du sacrement, Fañch vous a remis un coffret fermé : « Pour le dessert, ou s’il m’arrive malheur. » Vous l’avez caché dans l’oratoire de la pointe, que la marée isole jusqu’à neuf heures. Vous n’avez pas la clé. Reste à choisir devant qui l’ouvrir.',
    favre:
      'Votre vrai rapport rendrait à la veuve sa pension et son mort. Il vous enverrait aussi en correctionnelle, à moins qu’on ne plaide la contrainte. Cherchez quelqu’un qui accepte de se dédire avec vous : on saute mieux à deux.',
    dominique:
      'Vous vous rappelez mars 1914. Monsieur était à Cardiff du 2 au 11. Votre clé ne vous a {quitté|quittée|quitté·e} qu’une heure, le 6 : Madame cherchait des timbres. Vous vous rappelez aussi trois polices d’assurance, arrivées dans le parapheur sans passer par vous. Vous n’avez jamais su qui les y avait mises.',
    jean: 'Le feu était éteint, le patron était sobre, la coque était pourrie. Vous êtes le seul à savoir les trois. Une lettre anonyme ne vaudrait rien, mais elle pourrait donner du courage à un autre témoin.',
  },
};
