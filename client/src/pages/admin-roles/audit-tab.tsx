import { Box } from '@chakra-ui/react';
import { ScrollText, StickyNote } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { AdminNotes } from '../../features/admin-notes/admin-notes';
import { AuditJournal } from '../../features/journal/audit-journal';
import { TabList } from '../../shared/layout/tab-list';
import { TabPanels } from '../../shared/layout/tab-panels';
import { useMay } from '../../shared/session/use-viewer';
import { useQueryString } from '../../shared/url/use-url-state';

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
  const prefix = useId();
  const may = useMay();
  const [params, setParams] = useQueryString();
  const views = VIEWS.filter(({ needs }) => may(needs));
  const current = views.find(({ id }) => id === params.get('view')) ?? views[0];
  return (
    <Box mt="-4">
      <TabList
        label="Audit et notes"
        prefix={prefix}
        tabs={views}
        current={current?.id}
        onOpen={(view) => setParams(new URLSearchParams({ tab: 'audit', view }))}
      />
      <TabPanels prefix={prefix} tabs={current ? [current] : []} current={current?.id} />
    </Box>
  );
}
