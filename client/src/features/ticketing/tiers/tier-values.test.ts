import { expect, test } from '@jest/globals';
import { pickChanges } from '../../../shared/forms/merge-edits';
import { BLANK_TIER, tierSchema, toTierValues } from './tier-values';

const ZONE = 'America/Toronto';
const schema = tierSchema(ZONE);
const TYPED = { ...BLANK_TIER, name: 'PNJ', priceCents: '20,5' };

test('an empty quota is no limit, and 0 stays 0', () => {
  expect(schema.parse(TYPED).quota).toBeNull();
  const closed = schema.parse({ ...TYPED, quota: '0' });
  expect(closed.quota).toBe(0);
  expect(toTierValues(closed, ZONE).quota).toBe('0');
});

test.each(['-1', '2,5', 'douze'])('a quota of %s is refused', (quota) => {
  expect(schema.safeParse({ ...TYPED, quota }).error?.issues).toMatchObject([{ path: ['quota'] }]);
});

test('an edit sends only what changed, with its time read in the event’s zone', () => {
  const edited = schema.parse({ ...TYPED, priceCents: '20.50', opensAt: '2027-05-01T20:00' });
  expect(pickChanges(schema.parse(TYPED), edited)).toEqual({ opensAt: '2027-05-02T00:00:00.000Z' });
});
