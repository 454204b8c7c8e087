import type { SheetStage } from '../../../shared/api/schema.generated';
import type { SheetStateFragment } from './publish-sheets.generated';

/** Whether one of its players lacks the current text of that stage. A full sheet never goes back to a teaser. */
export function isDue({ assignments }: SheetStateFragment, stage: SheetStage): boolean {
  return (assignments ?? []).some(({ sheet, sheetStatus }) =>
    sheet && sheet.stage !== stage ? stage === 'FULL' : sheetStatus !== 'PUBLISHED',
  );
}

export interface ReleaseOutcome {
  released: number;
  heldBack: SheetStateFragment[];
}

const sheetIdsOf = ({ assignments }: SheetStateFragment): string[] =>
  (assignments ?? []).flatMap(({ sheet }) => sheet?.id ?? []);

/** What a publication did to the `asked` characters, read from the sheets that their players hold `after` it. */
export function releaseOutcome(
  asked: SheetStateFragment[],
  after: SheetStateFragment[],
  stage: SheetStage,
): ReleaseOutcome {
  const before = new Map(asked.map((character) => [character.id, sheetIdsOf(character)]));
  const concerned = after.filter(({ id }) => before.has(id));
  return {
    released: concerned.filter((one) => sheetIdsOf(one).some((id) => !before.get(one.id)?.includes(id)))
      .length,
    heldBack: concerned.filter((one) => one.sheetProblem && isDue(one, stage)),
  };
}
