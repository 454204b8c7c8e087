import { isAdultTheme, themeMatcher } from './words.js';

test('a tag marks an adult role by its words or an age limit, not by any 18', () => {
  const adult = ['Séduction', 'Romance tragique', '+18', '18+', '-18', 'Interdit aux moins de 18 ans'];
  expect([...adult, 'Guerre de 14-18', 'Sextant', 'Deuil'].filter(isAdultTheme)).toEqual(adult);
});

test.each([
  ['la torture', ['Torture']],
  ['Scènes de torture ou de deuil', ['Torture', 'Deuil d’un enfant']],
  ['pas de violence, ni torture', ['Torture', 'Violences conjugales']],
  ['viol', []],
  ['violence sexuelle', []],
  ['la', []],
])('refusing %j covers %j', (theme, tags) => {
  expect(themeMatcher(['Torture', 'Deuil d’un enfant', 'Violences conjugales'])(theme)).toEqual(tags);
});
