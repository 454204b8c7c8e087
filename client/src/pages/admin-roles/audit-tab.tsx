import { ScrollText, StickyNote } from 'lucide-react';
import type { ReactNode } from 'react';
import { AdminNotes } from '../../features/admin-notes/admin-notes';
import { AuditJournal } from '../../features/journal/audit-journal';
import { SubTabs } from '../../shared/layout/sub-tabs';
import { useMay } from '../../shared/session/use-viewer';

const VIEWS = [
  {
    id: 'journal',
    label: 'Journal d’audit',
    icon: ScrollText,
    needs: 'audit.read',
    content: <AuditJournal />,
  },
  {
    id: 'notes',
    label: 'Notes administratives',
    icon: StickyNote,
    needs: 'notes.manage',
    content: <AdminNotes />,
  },
];

export function AuditTab(): ReactNode {
  const may = useMay();
  const views = VIEWS.filter(({ needs }) => may(needs));
  return <SubTabs label="Audit et notes" parent="audit" name="view" tabs={views} emptiesClosed />;
}
