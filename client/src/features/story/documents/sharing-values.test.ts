import { isWider, type SharingValues } from './sharing-values';

const UNSHARED: SharingValues = {
  audience: 'NOBODY',
  tierIds: [],
  factionIds: [],
  characterIds: ['anne'],
  holderId: '',
  placeId: '',
  isHeldBack: false,
};

test.each<[Partial<SharingValues>, Partial<SharingValues>, boolean]>([
  [{}, { audience: 'CHARACTERS' }, true],
  [{}, { holderId: 'anne' }, true],
  [{}, { placeId: 'cellar' }, false],
  [{}, { audience: 'EVERYONE', isHeldBack: true }, false],
  [{ audience: 'EVERYONE', isHeldBack: true }, { audience: 'CHARACTERS' }, true],
  [{ audience: 'PARTICIPANTS' }, { audience: 'EVERYONE' }, true],
  [{ audience: 'PARTICIPANTS' }, { audience: 'TIERS', tierIds: ['crew'] }, false],
  [{ audience: 'CHARACTERS' }, { audience: 'CHARACTERS', factionIds: ['guards'] }, true],
  [{ audience: 'CHARACTERS', factionIds: ['guards'] }, { audience: 'CHARACTERS' }, false],
])('going from %j to %j asks first: %s', (before, after, expected) => {
  expect(isWider({ ...UNSHARED, ...before }, { ...UNSHARED, ...after })).toBe(expected);
});
