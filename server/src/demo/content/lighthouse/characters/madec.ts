import { prose } from '../../prose.js';
import type { DemoCharacter } from '../script.js';

export const madec: DemoCharacter = {
  name: 'Corentin Madec',
  importance: 'SECONDARY',
  gender: 'MALE',
  writingStatus: 'DONE',
  emblem: 'M50 20v60M28 42h44M36 42a14 14 0 1 0 28 0a14 14 0 1 0-28 0M38 80h24',
  description:
    'Le recteur de la paroisse, soixante-sept ans. Il a baptisé, marié ou enterré quelqu’un dans chaque famille de la côte, et ne quitte pas son chapelet noir.',
  background: prose(
    'Quarante ans de confessionnal vous ont ôté toute surprise et laissé un peu de tendresse. Les gens commettent toujours les mêmes péchés, et chacun croit avoir inventé le sien. Vous aimez le beurre, les abeilles et que les choses s’arrangent.',
    'En mars 1914, vous avez dit la messe devant sept cercueils, dont un vide. En chaire, vous avez prêché sur l’intempérance. Tout le monde a compris de qui vous parliez ; la veuve était au troisième rang. Vous aviez lu le certificat, vous étiez de bonne foi. La bonne foi est un oreiller dont vous avez beaucoup usé.',
    'L’année suivante, le manoir a refait votre toit. Puis il a fondé l’orphelinat : trente et un lits, du charbon tout l’hiver, des galoches à Noël. Vous connaissez chaque enfant par son prénom. Vous savez aussi ce qu’il reste en caisse, et que cela mène à la Chandeleur.',
    'À Pâques dernières, Fañch Abgrall, qui ne s’était pas confessé depuis neuf ans, s’est agenouillé derrière la grille. Il y est resté une heure. Vous lui avez donné pour pénitence de dire la vérité, sans trop y croire, comme on ordonne le grand air. Il vous a pris au mot. Il a lancé des invitations.',
    'Le voilà mort de vous avoir obéi. Vous ne pouvez rien répéter, pas un mot, fût-ce pour sauver un innocent. Mais aucun canon de l’Église n’interdit à un vieux prêtre de poser des questions, ni de placer à table les gens qui auraient à se parler.',
  ),
  motivations: [
    'Amener les autres à dire ce que vous devez taire. Proposez la confession à qui en a besoin.',
    'Écarter le suicide, qui priverait Fañch de la terre bénite.',
    'Obtenir ce soir quatre mille francs pour l’orphelinat, et pouvoir encore vous regarder en face.',
  ],
  secrets: [
    'Sous le sceau de la confession : Fañch a éteint le feu pour trois mille francs, qui ont payé le sanatorium de sa femme. Il tenait l’armateur pour l’auteur du marché.',
    'Ceci, vous pourriez le dire : le 7 mars 1914, une bonne du manoir vous a remis une grosse enveloppe pour le gardien. Vous l’avez portée vous-même, tout content de faire le bien.',
  ],
  costume:
    'Soutane ou long manteau noir, col blanc. Nous fournissons le bréviaire et le chapelet, en buis teint.',
  contentTags: ['Religion', 'Cas de conscience', 'Suicide évoqué'],
  masterNotes:
    'Il détient sans le savoir le témoignage décisif : la chambre vide à l’heure de la chute. Si personne ne l’a interrogé à 22 h, faites-lui remarquer l’heure de la montre. Il peut violer le secret de la confession ; que cela lui coûte.',
};
