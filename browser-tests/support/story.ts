export const EVENT = {
  title: 'Le Bal des Cendres',
  description: 'Hiver 1788. Le duc est mort, et son bal aura lieu quand même.\n\nUn huis clos en costume.',
  date: `${new Date().getFullYear() + 1}-06-12T19:30`,
  location: 'Château de Valombre',
};

export const COUNTESS = {
  name: 'Irène de Valombre',
  background: 'Vous avez grandi dans l’aile nord, loin des regards.',
  secret: 'Vous avez brûlé le premier testament.',
  part: 'Vous cherchez qui détient la copie.',
};

export const NOTARY = {
  name: 'Maître Aubin',
  background: 'Trente ans de service vous ont appris à vous taire.',
  secret: 'Le sceau ducal dort dans votre sacoche.',
  part: 'Vous comptez vendre la copie avant minuit.',
};

export type Role = typeof COUNTESS;

export const INTRIGUE = { title: 'Les deux testaments', resolution: 'Les deux actes sont des faux.' };

export const MESSAGE = {
  subject: 'Dernières consignes',
  content: 'Le portail ouvre à 18 h. Apportez un masque.',
};
