import { expect, test } from '@jest/globals';
import { BLANK_EVENT } from '../form/event-values';
import { draftKey, readDraft, writeDraft } from './draft';

const DRAFT = { step: 2, values: { ...BLANK_EVENT, priceCents: 'pas encore un prix' }, cover: null };

test('a draft comes back as typed, for its author and its source only', () => {
  writeDraft(draftKey('alice'), DRAFT);
  expect(readDraft(draftKey('alice'))).toEqual(DRAFT);
  expect(readDraft(draftKey('basile'))).toBeUndefined();
  expect(readDraft(draftKey('alice', 'some-event'))).toBeUndefined();
});

test.each(['{', '{"step":0}', JSON.stringify({ ...DRAFT, step: 9 })])(
  'a damaged draft is ignored',
  (text) => {
    localStorage.setItem('draft', text);
    expect(readDraft('draft')).toBeUndefined();
  },
);
