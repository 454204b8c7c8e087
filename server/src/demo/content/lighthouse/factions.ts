import type { Key } from './script.js';

interface DemoFaction {
  name: string;
  description: string;
  membersText: string;
  isPublic: boolean;
  members: Key[];
  secretMembers?: Key[];
}

export const FACTIONS: DemoFaction[] = [
  {
    name: 'Le manoir',
    description: 'Les Trévidic, et ceux qui vivent sous leur toit ou de leurs gages.',
    membersText:
      'On ne se contredit pas devant les gens. Quand Monsieur tire sa montre et la remonte, il veut vous parler dans le couloir.',
    isPublic: true,
    members: ['armand', 'blanche', 'dominique', 'ange'],
  },
  {
    name: 'Les notables',
    description: 'Ils décident de tout dans le canton, et s’assoient en haut de la table.',
    membersText:
      'En 1914, vous avez tous trois conseillé au juge de clore le dossier, pour la paix du pays. En attendant les gendarmes, c’est de vous qu’on attend des ordres.',
    isPublic: true,
    members: ['armand', 'madec', 'favre'],
  },
  {
    name: 'Les gens de la côte',
    description: 'Ils vivent de la mer, et chacun d’eux lui a laissé quelqu’un.',
    membersText:
      'On règle ses affaires entre soi : devant un gendarme ou un Parisien, personne n’a rien vu. Ce qui est juré la main sur le pain ne se reprend pas.',
    isPublic: true,
    members: ['soizic', 'erwan', 'maryvonne', 'naig'],
    secretMembers: ['jean'],
  },
  {
    name: 'La caisse de grève',
    description:
      'Un sou par semaine et par ouvrière, dans une boîte à biscuits que le patron aimerait bien trouver.',
    membersText:
      'Lundi, à la cloche, personne ne descend. Une pièce percée laissée sous une assiette veut dire : tenez bon, vous avez un ami ici.',
    isPublic: true,
    members: ['naig', 'maryvonne'],
    secretMembers: ['dominique'],
  },
  {
    name: 'La filière anglaise',
    description: 'Le whisky débarque sur l’îlot, et repart pour Brest avec les paniers vides.',
    membersText:
      'Les fonds viennent d’un bailleur qui signe « Dimanche » et ne s’est jamais montré. En cas de coup dur, il se fera connaître en demandant du thé sans eau.',
    isPublic: false,
    members: ['erwan', 'maryvonne'],
    secretMembers: ['favre'],
  },
];
