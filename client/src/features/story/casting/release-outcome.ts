import type { SheetStage } from '../../../shared/api/schema.generated';
import type { SheetStateFragment } from './publish-sheets.generated';

/** Whether its player lacks the current text of that stage. A full sheet never goes back to a teaser. */
export function isDue({ assignments }: SheetStateFragment, stage: SheetStage): boolean {
  return (assignments ?? []).some(({ sheet, sheetStatus }) =>
    sheet && sheet.stage !== stage ? stage === 'FULL' : sheetStatus !== 'PUBLISHED',
  );
}

export interface ReleaseOutcome {
  released: number;
  heldBack: SheetStateFragment[];
}

const sheetIdOf = ({ assignments }: SheetStateFragment): string | undefined => assignments?.[0]?.sheet?.id;

/** What a publication did to the `asked` characters, read from the sheets that their players hold `after` it. */
export function releaseOutcome(
  asked: SheetStateFragment[],
  after: SheetStateFragment[],
  stage: SheetStage,
): ReleaseOutcome {
  const before = new Map(asked.map((character) => [character.id, sheetIdOf(character)]));
  const concerned = after.filter(({ id }) => before.has(id));
  return {
    released: concerned.filter((one) => sheetIdOf(one) && sheetIdOf(one) !== before.get(one.id)).length,
    heldBack: concerned.filter((one) => one.sheetProblem && isDue(one, stage)),
  };
}
