import { Grid, Text } from '@chakra-ui/react';
import { Inbox, ShieldCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../shared/format/text';
import { Section } from '../../shared/layout/section';
import { TaskLink } from '../../shared/layout/task-link';
import type { AdminOverviewQuery } from './admin-overview.generated';

const QUEUES = [
  {
    field: 'pendingRoleRequests',
    to: '/admin/roles?tab=requests',
    icon: ShieldCheck,
    one: 'demande de rôle',
    many: 'demandes de rôle',
  },
  {
    field: 'openContactMessages',
    to: '/admin/contact',
    icon: Inbox,
    one: 'message de contact',
    many: 'messages de contact',
  },
  {
    field: 'failedJobs',
    to: '/admin/settings?tab=system&section=monitoring',
    icon: TriangleAlert,
    one: 'tâche en échec',
    many: 'tâches en échec',
  },
] as const;

export function WaitingWork({ overview }: { overview: AdminOverviewQuery['adminOverview'] }): ReactNode {
  const waiting = QUEUES.map((queue) => ({ ...queue, total: overview[queue.field] ?? 0 })).filter(
    ({ total }) => total > 0,
  );
  return (
    <Section title="À traiter">
      {waiting.length === 0 ? (
        <Text color="fg.muted">Rien ne vous attend pour le moment.</Text>
      ) : (
        <Grid as="ul" templateColumns="repeat(auto-fill, minmax(min(17rem, 100%), 1fr))" gap="2.5">
          {waiting.map(({ to, icon: Icon, total, one, many }) => (
            <li key={to}>
              <TaskLink to={to} mark={<Icon size={20} />}>
                {count(total, one, many)}
              </TaskLink>
            </li>
          ))}
        </Grid>
      )}
    </Section>
  );
}
