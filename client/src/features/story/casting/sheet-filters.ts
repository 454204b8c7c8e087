import { isDue } from './release-outcome';
import type { SheetRowFragment } from './sheet-desk.generated';

const sheetOf = ({ assignments }: SheetRowFragment): { isRead: boolean; stage: string } | null | undefined =>
  assignments?.[0]?.sheet;

export const SHEET_FILTERS: { value: string; label: string; keeps: (row: SheetRowFragment) => boolean }[] = [
  { value: 'all', label: 'Toutes', keeps: () => true },
  { value: 'due', label: 'À publier', keeps: (row) => isDue(row, 'FULL') },
  { value: 'unread', label: 'Non lues', keeps: (row) => sheetOf(row)?.isRead === false },
  { value: 'read', label: 'Lues', keeps: (row) => sheetOf(row)?.isRead === true },
  { value: 'teaser', label: 'Avant-goûts', keeps: (row) => sheetOf(row)?.stage === 'TEASER' },
  { value: 'broken', label: 'À corriger', keeps: (row) => row.sheetProblem !== null },
  { value: 'uncast', label: 'Sans interprète', keeps: (row) => row.assignments?.length === 0 },
];
