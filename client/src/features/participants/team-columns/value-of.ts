import type { TeamValuesFragment } from './team-columns.generated';

export function valueOf(
  { teamValues }: Partial<Pick<TeamValuesFragment, 'teamValues'>>,
  columnId: string,
): { isTicked: boolean; text: string } {
  const value = teamValues?.find((other) => other.columnId === columnId);
  return { isTicked: value?.isTicked ?? false, text: value?.text ?? '' };
}
