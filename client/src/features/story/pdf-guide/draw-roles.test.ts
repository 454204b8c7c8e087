import { expect, it } from '@jest/globals';
import { drawRoles } from './draw-roles';

it('keeps what was chosen, and gives nobody a second role', () => {
  const drawn = drawRoles(['', 'b', '', ''], ['a', 'b', 'c']);
  expect(drawn[1]).toBe('b');
  expect([...drawn].sort()).toEqual(['', 'a', 'b', 'c']);
});

it('leaves out the players for whom there is no role', () => {
  expect(drawRoles([''], ['a', 'b'])).toEqual([expect.stringMatching(/^[ab]$/)]);
});
