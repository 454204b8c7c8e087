import { prose } from '../../prose.js';
import type { DemoCharacter } from '../script.js';

export const jean: DemoCharacter = {
  name: 'Jean Morel',
  importance: 'MAIN',
  gender: 'MALE',
  writingStatus: 'DONE',
  emblem:
    'M32 50a18 18 0 1 0 36 0a18 18 0 1 0-36 0M44 50a6 6 0 1 0 12 0a6 6 0 1 0-12 0M50 23v9M50 68v9M23 50h9M68 50h9M31 31l6 6M63 63l6 6M69 31l-6 6M37 63l-6 6',
  description:
    'Mécanicien des Phares et Balises, sans âge sous sa barbe et ses cicatrices. Il est arrivé aujourd’hui pour réviser la lanterne.',
  background: prose(
    'Vous vous appeliez Yann Kervella. Vous aviez vingt et un ans, une fiancée au phare et une place de matelot sur la *Marie-Céline*.',
    'Cette nuit-là, vous étiez de veille à l’avant. Le patron tenait la barre, un quart de café à la main, et répétait : « Où est le feu ? Yann, où est le feu ? » Il n’y avait pas de feu. Au choc, le bordé s’est défait comme du pain mouillé. Vous vous êtes retrouvé dans le canot. Vous entendiez les autres. Le canot cognait contre la coque, il allait se briser, et vous aviez votre couteau.',
    'Un cargo norvégien vous a ramassé le surlendemain. Un soutier français venait d’y mourir des fièvres ; il ne laissait personne, et vous avez pris son livret. Vous avez fait la guerre sous son nom, volontaire pour tout. À Verdun, un éclat vous a emporté la moitié du visage. Quand on vous a tendu le miroir, vous avez pensé : voilà, c’est juste.',
    'Depuis, vous allez de phare en phare avec une caisse à outils. Vous réparez des lumières. Vous ne restez jamais plus de huit jours et vous parlez le moins possible, car une voix change moins qu’une figure.',
    'Vous avez demandé trois fois Kerlouarn. Vous vouliez poser une seule question au vieux, cette nuit, une fois les invités couchés. Vous ne saviez pas qu’elle serait là. Sur la cale, elle vous a dit : « Bonjour, monsieur. » Tout à l’heure, vous avez lu votre nom sur la stèle. Il est bien gravé.',
  ),
  motivations: [
    'Apprendre pourquoi le feu était éteint, et sur l’ordre de qui.',
    'Rendre son honneur au patron, si possible sans dire qui vous êtes.',
    'Avant onze heures, choisir : reprendre votre nom, ou disparaître pour de bon.',
  ],
  secrets: [
    'Vous êtes le septième homme de la *Marie-Céline*, et vos papiers ne résisteront pas à un gendarme curieux.',
    'Vous avez coupé l’amarre du canot. Il y avait de la place pour tous.',
  ],
  costume:
    'Bleu de chauffe et caban trempé, barbe vraie ou fausse. Nous maquillons la cicatrice : venez dès l’ouverture.',
  contentTags: ['Culpabilité du survivant', 'Blessure de guerre', 'Noyade', 'Romance'],
  masterNotes:
    'Un rôle taciturne, qui ne doit pas devenir muet : la panne et la barque obligent les autres à venir le chercher. Convenez avec lui et @soizic, séparément, de l’air qu’il siffle. Ne révélez rien à sa place.',
};
