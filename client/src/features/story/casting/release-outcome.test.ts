import type { SheetStage, SheetStatus } from '../../../shared/api/schema.generated';
import type { SheetStateFragment } from './publish-sheets.generated';
import { isDue, releaseOutcome } from './release-outcome';

function role(id: string, sheetStatus: SheetStatus, stage?: SheetStage, version = 1): SheetStateFragment {
  const sheet = stage ? { __typename: 'Sheet' as const, id: `${id}${version}`, stage } : null;
  const assignments = [{ __typename: 'Assignment' as const, id, sheetStatus, sheet }];
  return { __typename: 'Character', id, name: id, sheetProblem: null, assignments };
}

test.each<[SheetStatus, SheetStage | undefined, SheetStage[]]>([
  ['UNPUBLISHED', undefined, ['TEASER', 'FULL']],
  ['PUBLISHED', 'TEASER', ['FULL']],
  ['OUTDATED', 'TEASER', ['TEASER', 'FULL']],
  ['OUTDATED', 'FULL', ['FULL']],
  ['PUBLISHED', 'FULL', []],
])('a sheet that is %s at %s is due at %j', (status, held, due) => {
  expect((['TEASER', 'FULL'] as const).filter((stage) => isDue(role('a', status, held), stage))).toEqual(due);
});

test('counts the new versions among those asked for, and names those held back', () => {
  const broken = { ...role('broken', 'UNPUBLISHED'), sheetProblem: 'Accord mal formé.' };
  const same = role('same', 'PUBLISHED', 'FULL');
  const asked = [role('edited', 'OUTDATED', 'FULL'), same, broken];
  const after = [role('edited', 'PUBLISHED', 'FULL', 2), same, broken, role('other', 'PUBLISHED', 'FULL')];
  expect(releaseOutcome(asked, after, 'FULL')).toEqual({ released: 1, heldBack: [broken] });
});

test('a shared role counts as released when only its newcomer gets a sheet', () => {
  const veteran = role('guard', 'PUBLISHED', 'FULL');
  const sharedWith = ({ assignments }: SheetStateFragment): SheetStateFragment[] => [
    { ...veteran, assignments: [...(veteran.assignments ?? []), ...(assignments ?? [])] },
  ];
  const [before, after] = [role('newcomer', 'UNPUBLISHED'), role('newcomer', 'PUBLISHED', 'FULL')];
  expect(releaseOutcome(sharedWith(before), sharedWith(after), 'FULL').released).toBe(1);
});
