import { ofName } from './names';

test.each([
  ['Armand', 'd’Armand'],
  ['Éloïse', 'd’Éloïse'],
  ['Hélène', 'd’Hélène'],
  ['Yves', 'd’Yves'],
  ['Yann', 'de Yann'],
  ['Łukasz', 'de Łukasz'],
  ['Le Bihan', 'de Le Bihan'],
  ['Le docteur Favre', 'du docteur Favre'],
  ['L’abbé Madec', 'de l’abbé Madec'],
  ['La veuve', 'de la veuve'],
  ['Les jumeaux', 'des jumeaux'],
])('%s gives « %s »', (name, expected) => {
  expect(ofName(name)).toBe(expected);
});
