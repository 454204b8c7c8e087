import type { createCharacter, createGamePhase } from '../../modules/story/index.js';
import { prose } from './prose.js';

/** `players` are the numbers of their accounts: every fifth has the PNJ tier. */
export const ROLES = {
  herald: {
    name: 'Le héraut de la Couronne',
    players: [5],
    description: 'La voix du royaume, tant que le royaume n’a pas de tête.',
    background:
      'Vous avez servi le vieux roi trente ans. Vous annoncez, vous comptez les voix, et vous ne donnez jamais votre avis.',
    costume: 'Tabard aux sept couleurs et bâton ferré, fournis.',
  },
  ghost: {
    name: 'Le spectre du vieux roi',
    players: [5],
    description: 'Une silhouette couronnée, que l’on aperçoit près des pierres levées.',
    background:
      'Vous n’êtes pas mort dans votre sommeil. Vous ne pouvez répondre qu’à trois questions par nuit.',
    costume: 'Voile gris, couronne de fer et lanterne bleue, fournis.',
  },
  wolves: {
    name: 'Les loups de la Hulotte',
    players: [10, 15],
    description: 'Ils descendent dans la vallée chaque fois qu’un serment est rompu.',
    background: 'Vous chassez à deux, et seulement les parjures. Le feu vous fait reculer.',
    costume: 'Tenue noire. Masques, fourrures et griffes de mousse sont fournis.',
  },
} satisfies Record<string, Parameters<typeof createCharacter>[2] & { players: number[] }>;

export const SITES = { camp: 'Le champ des bannières', stones: 'Les pierres levées', wood: 'Le bois noir' };

type Scene = Parameters<typeof createGamePhase>[2] & {
  place: keyof typeof SITES;
  cast: (keyof typeof ROLES)[];
};

export const SCENES: Scene[] = [
  {
    ...{ day: 1, startTime: '19:00', durationMinutes: 45, type: 'BRIEFING', place: 'camp' },
    title: 'Briefing des PNJ',
    cast: ['herald', 'wolves'],
    brief: 'Rendez-vous à la tente de l’équipe pour essayer les costumes. Apportez une montre et une lampe.',
  },
  {
    ...{ day: 1, startTime: '21:00', durationMinutes: 30, place: 'camp' },
    title: 'Le serment de la trêve',
    cast: ['herald'],
    description: 'Notez quelle maison jure la dernière : les loups la visiteront.',
    brief: prose(
      'Appelez les sept maisons une à une, et faites-leur répéter, la main sur la bannière :',
      '> Deux nuits durant, mon fer dormira.',
    ),
  },
  {
    ...{ day: 1, startTime: '23:30', durationMinutes: 45, place: 'stones' },
    title: 'La première apparition',
    cast: ['ghost', 'wolves'],
    description: 'Le roi a été empoisonné par son échanson. Rien ne doit le dire ce soir.',
    brief:
      '@ghost sort de la brume au troisième coup de cloche, et montre sa coupe sans un mot. Les loups tournent à vingt pas : **aucun combat de nuit**.',
  },
  {
    ...{ day: 2, startTime: '10:30', durationMinutes: 90, place: 'wood' },
    title: 'La chasse aux parjures',
    cast: ['wolves'],
    brief:
      'Harcelez les groupes qui portent une arme nue. Fuyez à la troisième touche, et revenez par un autre sentier.',
  },
  {
    ...{ day: 2, startTime: '21:00', durationMinutes: 60, place: 'camp' },
    title: 'Le banquet des prétendants',
    cast: ['herald'],
    brief:
      'Donnez trois minutes de parole à chaque maison. Quand on apporte la coupe du roi, laissez tomber votre bâton.',
  },
  {
    ...{ day: 2, startTime: '21:45', durationMinutes: 30, place: 'stones' },
    title: 'Le rituel des trois questions',
    cast: ['ghost'],
    description: 'Il chevauche la fin du banquet : à décaler, ou à confier à quelqu’un d’autre.',
    brief: 'Répondez par oui ou par non, sans mentir. Après la troisième question, soufflez la lanterne.',
  },
  {
    ...{ day: 3, startTime: '11:00', durationMinutes: 90, type: 'CLIMAX', place: 'camp' },
    title: 'L’élection et la bataille',
    cast: ['herald', 'wolves'],
    brief:
      '@herald compte les voix. À la première épée tirée, les loups chargent la maison qui a rompu la trêve.',
  },
];
