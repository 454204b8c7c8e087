import { expect, it } from '@jest/globals';
import type { ReviewCast } from '../use-review-cast';
import { asRead } from './as-read';

const ANNE = '00000000-0000-4000-8000-000000000001';
const GONE = '00000000-0000-4000-8000-000000000002';
const cast: ReviewCast = [
  { id: ANNE, name: 'Anne', gender: 'FEMALE' },
  { id: 'paul', name: 'Paul', gender: 'MALE' },
];
const relationship = { kind: 'RELATIONSHIP', title: 'Anne ↔ Paul' } as const;
const read = (text: string, name: string): string =>
  asRead(text, relationship, { name, format: 'STORY_TEXT' }, cast);

it('makes each side of a relationship agree with its own character', () => {
  expect(read('seul{|e|·e}', 'textA')).toBe('seule');
  expect(read(`seul{|e|·e} avec {lui|elle|iel@${ANNE}}`, 'textB')).toBe('seul avec elle');
});

it('leaves in view a mark whose subject is unknown', () => {
  expect(read('seul{|e|·e}', 'description')).toBe('seul{|e|·e}');
  expect(read(`{il|elle|iel@${GONE}}`, 'textA')).toBe(`{il|elle|iel@${GONE}}`);
});
