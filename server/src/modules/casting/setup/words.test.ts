import { isAdultTheme } from './words.js';

test('a tag marks an adult role by its words or an age limit, not by any 18', () => {
  const adult = ['Séduction', 'Romance tragique', '+18', '18+', '-18', 'Interdit aux moins de 18 ans'];
  expect([...adult, 'Guerre de 14-18', 'Sextant', 'Deuil'].filter(isAdultTheme)).toEqual(adult);
});
