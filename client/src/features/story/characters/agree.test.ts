import { agree } from './agree';

const [ANNE, YANN, ANGE] = ['1', '2', '3'].map((digit) => `${digit.repeat(8)}-0000-0000-0000-000000000000`);

test('an agreement follows the gender played, else the one written, else the third form', () => {
  const cast = [
    { id: `${ANNE}`, gender: 'MALE' as const, assignments: [{ id: 'a', gender: 'FEMALE' as const }] },
    { id: `${YANN}`, gender: 'MALE' as const, assignments: [{ id: 'b', gender: null }] },
    { id: `${ANGE}`, gender: 'OPEN' as const, assignments: [] },
  ];
  const text = `{Il|Elle|Iel} suit {le|la|lae@${YANN}} guide, et {lui|elle|ellui@${ANGE}} aussi.`;
  expect(agree(text, `${ANNE}`, cast)).toBe('Elle suit le guide, et ellui aussi.');
});
