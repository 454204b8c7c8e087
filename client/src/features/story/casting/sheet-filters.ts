import { isDue } from './release-outcome';
import type { SheetRowFragment } from './sheet-desk.generated';

const sheetsOf = ({ assignments }: SheetRowFragment): { isRead: boolean; stage: string }[] =>
  (assignments ?? []).flatMap(({ sheet }) => sheet ?? []);

const isUnread = (row: SheetRowFragment): boolean => sheetsOf(row).some(({ isRead }) => !isRead);

export const SHEET_FILTERS: { value: string; label: string; keeps: (row: SheetRowFragment) => boolean }[] = [
  { value: 'all', label: 'Toutes', keeps: () => true },
  { value: 'due', label: 'À publier', keeps: (row) => isDue(row, 'FULL') },
  { value: 'unread', label: 'Non lues', keeps: isUnread },
  { value: 'read', label: 'Lues', keeps: (row) => sheetsOf(row).length > 0 && !isUnread(row) },
  {
    value: 'teaser',
    label: 'Avant-goûts',
    keeps: (row) => sheetsOf(row).some(({ stage }) => stage === 'TEASER'),
  },
  { value: 'broken', label: 'À corriger', keeps: (row) => row.sheetProblem !== null },
  { value: 'uncast', label: 'Sans interprète', keeps: (row) => row.assignments?.length === 0 },
];
