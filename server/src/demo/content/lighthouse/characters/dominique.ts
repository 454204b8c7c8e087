import { prose } from '../../prose.js';
import type { DemoCharacter } from '../script.js';

export const dominique: DemoCharacter = {
  name: 'Dominique Salaün',
  importance: 'SECONDARY',
  gender: 'OPEN',
  writingStatus: 'TO_REVIEW',
  emblem: 'M50 80L34 52l8-20h16l8 20zM50 80V54M47 51a3 3 0 1 0 6 0a3 3 0 1 0-6 0M40 32V22h20v10',
  description:
    'Secrétaire de l’armateur, vingt-sept ans. {Discret|Discrète|Discret·e} et {ponctuel|ponctuelle|ponctuel·le}, {il|elle|iel} porte la serviette, tient les comptes et a réglé chaque détail de la cérémonie.',
  background: prose(
    'Vous étiez {le premier|la première|lae premier·e} du canton au certificat d’études. Votre mère, qui emboîtait des sardines, a mis son châle du dimanche pour aller le dire au manoir. À seize ans, vous aviez un tabouret au bureau, des manchettes de lustrine et défense de parler breton. Elle est morte à l’usine, debout, une nuit de presse. C’est vous qui avez calculé ce qu’on lui devait : la journée n’était pas entière.',
    'Vous n’avez rien dit. Vous ne dites jamais rien. Vous dites « Bien, Monsieur », vous écrivez ses discours, vous lui rappelez le prénom des électeurs. Vous avez la garde de sa griffe, le tampon qui signe pour lui, dans un tiroir dont la clé ne vous quitte pas. Au port, on se tait quand vous passez. Au manoir, vous déjeunez à l’office. Vous avez fait le compte des endroits où l’on vous attend : jusqu’au printemps dernier, il était vite fait.',
    'Puis une ouvrière est entrée sans frapper pour contester une amende de dix sous. Elle avait raison, vous le lui avez démontré, et elle a ri. Vous ne saviez pas qu’on pouvait avoir chaud dans ce bureau.',
    'En juin, vous avez fait votre première erreur d’addition. Elle était parfaite. Vous en avez fait une autre chaque semaine, avec un plaisir qui vous effraie.',
    'Vous savez tout de cette maison : les dates, les sommes, qui était où. Personne n’a jamais songé à vous poser une question. Ce soir, on va vous en poser, et chaque réponse perdra quelqu’un.',
  ),
  motivations: [
    'Combler ou faire effacer le trou dans les comptes avant qu’on ne les ouvre.',
    'Protéger @naig, et mériter qu’elle vous regarde.',
    'Dire non une fois, à voix haute, à quelqu’un du manoir.',
  ],
  secrets: [
    'Vous avez détourné deux mille huit cents francs, versés sans nom à la caisse de grève. Même celle que vous aimez l’ignore.',
    'Madame s’en est aperçue en septembre, rien qu’en feuilletant le grand livre. Elle a dit : « Cela restera entre nous. Vous me rendrez bien un service, un jour. »',
  ],
  costume:
    'Tenue de bureau stricte, lorgnon si vous voulez. Nous fournissons la serviette, le grand livre et le papier timbré.',
  contentTags: ['Chantage', 'Humiliation sociale', 'Romance'],
  masterNotes:
    'Tout le monde croit les marque-places de sa main : l’ouverture du coffret en fait {le suspect idéal|la suspecte idéale|lae suspect·e idéal·e}. Dès qu’{il|elle|iel} voit le billet, confirmez-lui que c’est l’écriture de Madame. À relire : lui donner une scène avant le dîner.',
};
