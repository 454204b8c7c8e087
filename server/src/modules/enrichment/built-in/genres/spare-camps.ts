import type { Camp } from './genre.js';

export const SPARE_CAMPS: Camp[] = [
  {
    name: 'Les Sans-Attaches',
    aim: 'SELL',
    description:
      'Des gens de passage que les circonstances ont bloqués ici, et qui ont appris à se serrer les coudes.',
    goal: 'Échanger <stake>, ou vos voix, contre le droit de repartir libres et les poches pleines.',
    trades: [],
  },
  {
    name: 'La Relève',
    aim: 'SEIZE',
    description:
      'Ceux à qui l’on répète depuis des années que leur tour viendra, et qui ont cessé d’attendre.',
    goal: 'Retrouver <stake> avant vos aînés, et ne le rendre que contre leurs places.',
    trades: [],
  },
  {
    name: 'Les Conciliateurs',
    aim: 'SHARE',
    description:
      'Des modérés de tous bords, qui ont déjà vu une querelle tourner au désastre et ne veulent pas revivre cela.',
    goal: 'Obtenir que <stake> passe d’un camp à l’autre chaque année, sous votre arbitrage.',
    trades: [],
  },
];
