import { prose } from '../../prose.js';
import type { DemoCharacter } from '../script.js';

export const maryvonne: DemoCharacter = {
  name: 'Maryvonne Le Bihan',
  importance: 'MAIN',
  gender: 'FEMALE',
  writingStatus: 'DONE',
  emblem: 'M20 62h60l-10 14H30zM50 62V20l22 34H50M44 30L28 54h16',
  description:
    'Veuve du patron de la Marie-Céline, quarante-six ans. Sa barque ravitaille le phare. Elle a passé les invités et cuisiné le dîner.',
  background: prose(
    'Job ne buvait pas en mer. À terre, le dimanche, comme tout le monde ; en mer, jamais. Vous l’avez dit au juge, vous l’avez dit au journal, vous l’avez dit à la sortie de la messe jusqu’à ce qu’on change de trottoir. Mais il y avait un papier avec un tampon, et le papier disait ivre.',
    'Alors pas de pension. Six familles qui ne vous saluaient plus. Trois enfants qu’on appelait les petits du soûlard. Quand on a dressé la stèle des noyés, sur l’îlot, on y a gravé six noms et laissé de côté celui du patron.',
    'Vous n’avez pas pleuré longtemps, ça ne nourrit pas. Vous avez racheté une barque, appris le moteur, porté le courrier, le pétrole et les choux par des temps où les hommes restaient au café. Vos deux garçons sont au long cours. Votre aînée est à l’usine, et elle a votre caractère, ce qui n’arrange personne. Vous ne devez pas un sou. Vous regardez les gens dans les yeux jusqu’à ce qu’ils trouvent quelque chose à voir par terre.',
    'Quand Fañch vous a demandé de faire son dîner, vous avez lu la liste des invités et vous avez dit non. Il a dit : « Viens, Maryvonne. C’est pour toi que je le donne. » Il n’a rien voulu ajouter, cette tête de bois.',
    'Ils sont tous là, ceux qui ont signé, ceux qui ont juré, ceux qui ont encaissé. La mer est fermée et c’est vous qui tenez la louche. Vous n’aurez pas deux soirs comme celui-ci.',
  ),
  motivations: [
    'Faire écrire et signer, devant témoins, que Job était sobre.',
    'Sauver votre barque, que la douane saisira si l’on fouille l’îlot.',
    'Tenir votre fille loin des gendarmes, malgré elle s’il le faut.',
  ],
  secrets: [
    'Sous les choux, vous passez du whisky anglais. C’est lui qui a payé le moteur.',
    'Depuis neuf ans, vous recevez chaque mois vingt francs sans un mot. Cet après-midi, vous avez vu Fañch glisser l’enveloppe dans votre panier. Vous lui avez dit qu’il s’expliquerait ce soir, de gré ou de force.',
  ],
  costume: 'Robe noire, châle de laine, tablier, sabots ou gros souliers. Une coiffe si vous en trouvez une.',
  contentTags: ['Deuil', 'Injustice', 'Conflit familial'],
  masterNotes:
    'L’équipe sert le repas : elle ne fait que le commander. Elle est le moteur de l’enquête sur 1914. Si la table s’endort, soufflez-lui de poser à chacun, tout haut, la même question : « Et vous, qu’avez-vous dit au juge ? »',
};
