import { prose } from '../../prose.js';
import type { DemoCharacter } from '../script.js';

export const armand: DemoCharacter = {
  name: 'Armand de Trévidic',
  importance: 'MAIN',
  gender: 'MALE',
  writingStatus: 'DONE',
  emblem: 'M34 66l-3-38h38l-3 38M18 64q32 16 64 0M33 56h34',
  description:
    'Armateur, conserveur et conseiller général, cinquante-huit ans. Il offre le dîner, et devait épingler lui-même la médaille du gardien.',
  background: prose(
    'Votre père vous a laissé un nom, un manoir qui prenait l’eau et quatre bateaux qui en faisaient autant. En mars 1914, vous étiez à un mois de la faillite. Du 2 au 11, vous avez fait antichambre chez tous les banquiers de Cardiff, votre chapeau sur les genoux. C’est là qu’un télégramme vous a appris la perte de la *Marie-Céline*. Vous avez pleuré. Puis vous avez fait l’addition.',
    'Le bateau était couvert par trois polices. Vous les aviez signées à l’automne, dans une pile, comme vous signez tout. Vous avez appelé cela la Providence et vous n’avez pas cherché plus loin : on ne demande pas ses papiers à la Providence.',
    'Aujourd’hui, vous avez trois conserveries, quatre cents ouvrières et une automobile. Vous avez donné un toit à l’église et un fils à la France. Louis est tombé en 1917 ; depuis, votre femme vit volets fermés et vous dînez dehors. En janvier, vous serez sénateur. Il faut bien que tout cela aille quelque part.',
    'Vous aimez les discours, les cigares et qu’on vous doive quelque chose. Vous tenez qu’une réputation s’entretient comme une coque : on bouche chaque trou sans attendre, et l’on repeint par-dessus. Il n’est pas de difficulté que vous n’ayez réglée en prenant quelqu’un par le bras.',
    'Ce soir, pour la première fois, on vous accuse d’une chose que vous n’avez pas faite. Vous ne savez pas du tout comment on s’y prend.',
  ),
  motivations: [
    'Obtenir un certificat de mort accidentelle avant l’arrivée des gendarmes.',
    'Lire le premier le billet dont parlait le gardien, et démasquer qui s’est servi de votre nom.',
    'Présider ce dîner, et en sortir sénateur. Vous avez cinq mille francs sur vous.',
  ],
  secrets: [
    'La coque de la *Marie-Céline* était pourrie, et vous le saviez. Pour qu’aucun expert n’aille y voir, vous avez obtenu de @favre un certificat déclarant le patron ivre.',
    'Ce soir, Fañch vous a accusé de l’avoir payé pour éteindre le feu, billet à l’appui, disait-il. Vous n’avez jamais rien écrit de tel. Vous l’avez secoué par le col, et votre bouton de manchette gauche a disparu.',
  ],
  costume:
    'Habit ou complet sombre, ruban à la boutonnière. Une chemise à manchettes : nous fournissons l’unique bouton et les cigares factices.',
  contentTags: ['Deuil d’un enfant', 'Corruption', 'Accusation publique'],
  masterNotes:
    'Le faux coupable : tout l’accable jusqu’à 21 h. Dès qu’il voit le billet, dites-lui à l’oreille : « C’est l’écriture de votre femme. » Il peut la livrer, charger @dominique ou s’accuser à sa place. Les trois fins sont bonnes.',
};
