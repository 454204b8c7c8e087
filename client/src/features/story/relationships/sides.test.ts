import { isOneSidedByMistake, sideLabel } from './sides';

test.each([
  ['Armand', 'd’Armand'],
  ['Éloïse', 'd’Éloïse'],
  ['Hélène', 'd’Hélène'],
  ['Yves', 'd’Yves'],
  ['Yann', 'de Yann'],
  ['Łukasz', 'de Łukasz'],
])('a side about %s is labelled with « %s »', (name, ending) => {
  expect(sideLabel('Soizic', name)).toBe(`Ce que lit Soizic à propos ${ending}`);
});

test('only a one-sided relationship that is not secret gets a warning', () => {
  const oneSided = { isSecret: false, textA: 'Votre frère.', textB: ' ' };
  expect(isOneSidedByMistake(oneSided)).toBe(true);
  expect(isOneSidedByMistake({ ...oneSided, isSecret: true })).toBe(false);
  expect(isOneSidedByMistake({ ...oneSided, textB: 'Votre sœur.' })).toBe(false);
  expect(isOneSidedByMistake({ ...oneSided, textA: null })).toBe(false);
});
