import { isOneSidedByMistake } from './sides';

test('only a one-sided relationship that is not secret gets a warning', () => {
  const oneSided = { isSecret: false, textA: 'Votre frère.', textB: ' ' };
  expect(isOneSidedByMistake(oneSided)).toBe(true);
  expect(isOneSidedByMistake({ ...oneSided, isSecret: true })).toBe(false);
  expect(isOneSidedByMistake({ ...oneSided, textB: 'Votre sœur.' })).toBe(false);
  expect(isOneSidedByMistake({ ...oneSided, textA: null })).toBe(false);
});
