import { prose } from '../prose.js';
import type { DemoDocument } from './documents.js';

export const OBJECTS: DemoDocument[] = [
  {
    title: 'Une petite clé de cuivre',
    holder: 'claude',
    text: 'Pas plus longue qu’un doigt, au bout d’un lacet goudronné. Elle n’ouvre sûrement pas une porte.',
    masterNotes: 'Prise sur le corps à 18 h 55. Elle ouvre le coffret.',
  },
  {
    title: 'Un sautoir de jais',
    holder: 'ange',
    text: 'Un long collier de deuil, aux grains taillés à facettes. Le fil est cassé, et il manque quelques grains.',
    masterNotes: 'Volé dans le réticule de @blanche. Les grains manquants sont sur le palier.',
  },
  {
    title: 'La clé de la grille',
    holder: 'erwan',
    text: 'Une lourde clé de fer, marquée « Ponts et Chaussées ». Sans elle, personne ne monte à la tour.',
  },
  {
    title: 'Cinq mille francs',
    holder: 'armand',
    text: 'Cinq grands billets neufs de la Banque de France, dans un portefeuille de maroquin.',
  },
  {
    title: 'Le grand livre',
    holder: 'dominique',
    text: 'Les comptes des conserveries, d’une écriture sans reproche. Depuis juin, les « frais divers » s’élèvent à deux mille huit cents francs.',
    masterNotes: 'La somme est allée à la caisse de grève.',
  },
  {
    title: 'Une magnéto',
    place: 'kitchen',
    text: 'Une pièce de moteur marin, noire de charbon, roulée dans un torchon. Sans elle, aucune barque ne démarre.',
    masterNotes: 'Au fond du seau à charbon, où @naig l’a cachée.',
  },
  {
    title: 'Le coffret de Fañch',
    place: 'oratory',
    text: 'Du chêne cerclé de cuivre, fermé à clé. Des papiers glissent à l’intérieur. Si vous avez la clé, appelez quelqu’un de l’équipe.',
    masterNotes: 'À l’ouverture, révélez les aveux, puis la lettre.',
  },
];

export const CLUES: DemoDocument[] = [
  {
    title: 'Le rapport de 1914',
    holder: 'favre',
    text: 'Un feuillet jauni, plié en huit : « Examen du corps de Job Le Bihan, patron de la *Marie-Céline*. Mort par submersion. Aucune trace d’alcool. »',
    masterNotes: 'L’une des trois preuves qui réhabilitent Job.',
  },
  {
    title: 'Un marque-place froissé',
    place: 'stairs',
    text: 'Un carton calligraphié à l’encre violette : « Monsieur Abgrall ». Le M fait une grande boucle.',
    masterNotes: 'Dans le poing du mannequin. L’écriture est celle de @blanche.',
  },
  {
    title: 'Une montre brisée',
    place: 'stairs',
    text: 'Un oignon d’argent, au verre étoilé. Les aiguilles marquent sept heures moins vingt.',
  },
  {
    title: 'Un bouton de manchette',
    place: 'lantern',
    text: 'En or, gravé d’un T. Il a roulé sous la table, où refroidissent un cigare et une tasse de café.',
    masterNotes: 'Première montée. Fausse piste : @armand l’a perdu à 18 h 05.',
  },
  {
    title: 'Le registre du phare',
    place: 'lantern',
    text: prose(
      'Quarante et un ans de vents et de marées, d’une grosse écriture appliquée. La dernière page est couverte de ratures.',
      '> 17 novembre. Vent de suroît, très frais, forcissant. Allumé à 4 h 52. Le câble de l’optique fatigue, je l’ai signalé trois fois.',
      '> Mesdames, messieurs, je ne sais pas parler. Vous venez me donner une médaille et je ne peux pas la prendre. Il y a dans ce livre une ligne qui est fausse, une seule, et c’est à la date du 9 mars 1914.',
      '> On m’avait écrit du manoir que le feu aurait une avarie, et que l’équipage avait un canot. J’ai gardé le billet. J’ai voulu croire au canot.',
      'Dans la marge, d’une encre toute fraîche : « Ce n’était pas lui. »',
    ),
    masterNotes: 'Deuxième montée. @erwan a besoin qu’on le lui lise.',
  },
  {
    title: 'Trois grains noirs',
    place: 'lantern',
    text: 'Sous la rampe du dernier palier. Ils sont percés, très légers et taillés à facettes : ni du verre ni du buis.',
    masterNotes: 'Troisième montée seulement. C’est le jais du sautoir.',
  },
  {
    title: 'Le billet de 1914',
    place: 'oratory',
    text: prose(
      'À l’encre violette, sous la griffe de l’armateur :',
      '> Au manoir, le 6 mars 1914. Lundi, de onze heures à minuit, le feu aura une avarie. L’équipage a un canot. Ci-joint trois mille francs pour votre femme.',
    ),
    masterNotes: 'Dans le coffret. Ce jour-là, @armand était à Cardiff.',
  },
];
