import type { RelationshipType } from '../../modules/story/index.js';
import type { LIGHTHOUSE_CHARACTERS } from './lighthouse-characters.js';
import { prose } from './prose.js';

type Key = keyof typeof LIGHTHOUSE_CHARACTERS;

interface DemoFaction {
  name: string;
  description: string;
  membersText: string;
  isPublic: boolean;
  members: Key[];
  secretMembers: Key[];
}

export const LIGHTHOUSE_FACTIONS: DemoFaction[] = [
  {
    name: 'Les notables',
    description: prose('Ils décident de tout dans le canton, et s’assoient en haut de la table.'),
    membersText: prose(
      'Vous avez refermé ensemble le dossier du naufrage. Si l’un de vous parle, on interrogera les deux autres.',
    ),
    isPublic: true,
    members: ['armand', 'recteur', 'docteur'],
    secretMembers: [],
  },
  {
    name: 'Les gens de la côte',
    description: prose('Ils vivent de la mer, et chacun d’eux lui a laissé quelqu’un.'),
    membersText: prose(
      'On règle ses affaires entre soi. Devant un gendarme ou un Parisien, personne n’a jamais rien vu.',
    ),
    isPublic: true,
    members: ['soizic', 'erwan', 'maryvonne'],
    secretMembers: ['ingenieur'],
  },
  {
    name: 'La filière anglaise',
    description: prose('Le whisky débarque sur l’îlot, et repart sous les choux.'),
    membersText: prose(
      'Un torchon blanc à la fenêtre de la cuisine veut dire : retrouvons-nous à la citerne.',
    ),
    isPublic: false,
    members: ['erwan', 'maryvonne'],
    secretMembers: [],
  },
];

/** A null text is a side that knows nothing of it. */
export const LIGHTHOUSE_RELATIONSHIPS: [
  a: Key,
  b: Key,
  type: RelationshipType,
  isSecret: boolean,
  textA: string,
  textB: string | null,
][] = [
  [
    'ingenieur',
    'soizic',
    'ROMANTIC',
    true,
    'Elle porte encore votre bague, à la main droite. Vous évitez de vous tenir dans la lumière quand elle est là.',
    null,
  ],
  [
    'soizic',
    'maryvonne',
    'ALLY',
    false,
    'Vous avez pleuré ensemble sur la cale. Depuis votre serment, vous n’avez répondu à aucune de ses lettres.',
    'Vous avez perdu vos hommes la même nuit. Elle est comme une petite sœur, et son silence vous peine.',
  ],
  [
    'soizic',
    'erwan',
    'OTHER',
    false,
    'Il a eu de votre père les mots que vous attendiez. Vous lui en voulez, et vous avez honte de lui en vouloir.',
    'Fañch gardait son portrait près du brûleur. Vous aimeriez le lui dire, mais elle vous intimide.',
  ],
  [
    'armand',
    'docteur',
    'ALLY',
    true,
    'Vous gardez ses reconnaissances de dette dans votre portefeuille. Il suffit d’y porter la main.',
    'Il vous appelle « mon bon ami » chaque fois qu’il va vous demander quelque chose.',
  ],
  [
    'armand',
    'recteur',
    'ALLY',
    false,
    'Vous avez payé son toit. Il vous bénit en public et, depuis quelque temps, ne vous serre plus la main.',
    'Votre bienfaiteur. Il se confesse à Pâques, et n’a jamais rien à dire.',
  ],
  [
    'maryvonne',
    'armand',
    'ENEMY',
    false,
    'Il a envoyé Job en mer sur une coque pourrie, puis vous a fait porter un panier garni.',
    'La seule veuve qui ait refusé votre secours. On ne peut rien sur les gens qui ne prennent rien.',
  ],
  [
    'maryvonne',
    'docteur',
    'ENEMY',
    false,
    'C’est sa signature qui a fait de Job un ivrogne. Vous le servez toujours le dernier.',
    'Vous soignez ses enfants gratuitement. Elle laisse l’argent sur votre paillasson.',
  ],
  [
    'helene',
    'armand',
    'ENEMY',
    true,
    'Trois polices d’assurance, un seul bateau. Flattez-le : les hommes comme lui finissent par se vanter.',
    'Une charmante écervelée. Un bel article à Paris ne nuirait pas à votre campagne.',
  ],
  [
    'erwan',
    'maryvonne',
    'ALLY',
    false,
    'Elle vous nourrit et vous rudoie comme un de ses fils. Vous ne la trahirez pas le premier.',
    'Un brave garçon, qui ne sait pas mentir. Ne le laissez pas seul avec la journaliste.',
  ],
  [
    'helene',
    'recteur',
    'OTHER',
    false,
    'Le seul ici qui ne vous prenne pas pour une sotte. C’est gênant, et peut-être utile.',
    'Elle n’a pas posé une question sur les lentilles du phare. Que cherche-t-elle donc ?',
  ],
  [
    'ingenieur',
    'erwan',
    'ALLY',
    false,
    'Vous avez reconnu en lui un homme des tranchées. Vous ne laisserez pas accuser un camarade.',
    'Il était à Verdun, lui aussi. Vous avez fumé une heure ensemble sans un mot, et cela vous a fait du bien.',
  ],
];
