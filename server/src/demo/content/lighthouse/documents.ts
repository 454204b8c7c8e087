import type { createDocument } from '../../../modules/story/index.js';
import { prose } from '../prose.js';
import type { PLACES } from './logistics.js';
import type { Key } from './script.js';

export type DemoDocument = Parameters<typeof createDocument>[2] & {
  readers?: Key[];
  /** The name of a faction that reads it. */
  faction?: string;
  holder?: Key;
  place?: keyof typeof PLACES;
  hasMap?: boolean;
};

export const DOCUMENTS: DemoDocument[] = [
  {
    title: 'Votre première soirée enquête',
    audience: 'EVERYONE',
    text: 'Vous recevez un personnage, ses souvenirs et ses raisons de mentir. Il n’y a ni texte à apprendre ni public : on dîne, on cause, on écoute aux portes. Lisez votre fiche deux fois, et l’équipe s’occupe du reste.',
  },
  {
    title: 'Livret des convives',
    audience: 'PARTICIPANTS',
    text: prose(
      '## Les règles',
      [
        '- Ce que dit votre fiche est vrai. Ce que vous en dites ne regarde que vous.',
        '- Un objet est une carte : montrez-la, donnez-la, vendez-la, mais ne la détruisez pas.',
        '- Une carte trouvée dans une pièce est à qui la ramasse.',
        '- On ne monte à la tour qu’avec quelqu’un de l’équipe.',
      ].join('\n'),
      '## Le verdict',
      'À 23 h, le brigadier demande à chaque convive d’écrire un nom, ou le mot « accident ».',
      '## Pour souffler',
      'Le bureau reste éclairé, chauffé et hors jeu. On y entre sans se justifier.',
    ),
  },
  {
    title: 'Adresse et accès',
    audience: 'PARTICIPANTS',
    text: prose(
      '**Ancien sémaphore, 1, chemin du Feu-Perdu, Plouguerneau** (adresse fictive).',
      'Garez-vous près de la chapelle, puis suivez les lanternes sur trois cents mètres. Le portail ouvre à 18 h. Le téléphone ne passe pas sur la pointe : ouvrez votre fiche avant de partir.',
    ),
  },
  {
    title: 'Plan de l’îlot',
    audience: 'PARTICIPANTS',
    hasMap: true,
    text: [
      '1. La salle commune',
      '2. La cuisine, sur la cour',
      '3. La chambre du gardien',
      '4. La tour',
      '5. L’oratoire, que la marée isole jusqu’à 21 h',
      '6. La cale',
    ].join('\n'),
  },
  {
    title: 'La complainte de la Marie-Céline',
    audience: 'CHARACTERS',
    faction: 'Les gens de la côte',
    text: prose(
      'On la chante à l’usine, jamais devant le patron. Si quelqu’un l’entonne, vous savez la suite.',
      '> Ils étaient sept au mois de mars, sept à chercher le feu des yeux.',
      '> La mer en a rendu six corps, et gardé l’autre pour le bon Dieu.',
    ),
  },
  {
    title: 'Ce qui s’est dit au magasin aux huiles',
    audience: 'CHARACTERS',
    readers: ['naig', 'dominique'],
    text: 'De six heures et demie jusqu’au cri, vous étiez deux entre les bidons, à parler bas. Vous avez convenu de n’en rien dire, sauf si l’on accuse l’autre. Deux coups de cuiller sur un verre signifient : « Retrouvons-nous dans la cour. »',
    masterNotes: 'C’est leur alibi à tous les deux. Il doit tomber après 22 h.',
  },
];

export const REVEALS: DemoDocument[] = [
  {
    title: 'Ce que dit le corps',
    audience: 'CHARACTERS',
    readers: ['favre'],
    text: 'Sous la vareuse, une barre bleue traverse les reins, à hauteur de rampe. Il a basculé **à reculons**, face à quelqu’un. On ne saute pas ainsi.',
    masterNotes: 'À remettre pendant l’examen du corps, dès que le drap est soulevé.',
  },
  {
    title: 'Les aveux de Fañch',
    audience: 'CHARACTERS',
    readers: ['madec', 'claude', 'soizic'],
    text: '> Le 9 mars 1914, de onze heures à minuit, j’ai éteint le feu. J’ai reçu pour cela trois mille francs de M. de Trévidic. Job Le Bihan n’avait pas bu. Je demande pardon à sept familles.',
    masterNotes: 'À l’ouverture du coffret. Fañch accuse l’armateur : il a écrit avant de comprendre.',
  },
  {
    title: 'La lettre à Soizic',
    audience: 'CHARACTERS',
    readers: ['soizic'],
    text: '> Ta mère voulait voir le printemps. Je n’ai pas su compter autrement. Tu as menti pour moi, ma fille ; c’est fini, tu peux poser ça.',
    masterNotes: 'Après les aveux, à l’écart. Laissez-lui le temps.',
  },
  {
    title: 'Un M à grande boucle',
    kind: 'CLUE',
    text: 'Votre regard va du billet de 1914 au carton posé devant votre assiette. La même encre violette, le même M à grande boucle : **une seule main a écrit les deux.**',
    masterNotes: 'Si nul n’a comparé les écritures à 22 h, remettez-le à qui tient le billet.',
  },
];
