import { SimpleGrid, Stack } from '@chakra-ui/react';
import { Inbox, KeyRound, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { FigureCards, type Figure } from '../../shared/charts/figure-cards';
import { QueryResult } from '../../shared/feedback/query-result';
import { formatNumber } from '../../shared/format/numbers';
import { count } from '../../shared/format/text';
import { Section } from '../../shared/layout/section';
import { TaskLink } from '../../shared/layout/task-link';
import { useMay } from '../../shared/session/use-viewer';
import { useRoleOverviewQuery, type RoleOverviewQuery } from './role-overview.generated';

type Overview = RoleOverviewQuery['roleOverview'];

function describeTrend({ growthPercent, newUsersThisMonth }: Overview): string {
  if (newUsersThisMonth === 0) return 'Aucun nouveau compte ce mois';
  return growthPercent === null
    ? `${count(newUsersThisMonth, 'nouveau compte', 'nouveaux comptes')} ce mois`
    : `+${formatNumber(growthPercent)}\u00a0% ce mois`;
}

function figuresOf(overview: Overview): Figure[] {
  return [
    { label: 'Utilisateurs actifs', value: overview.activeUsers, note: describeTrend(overview) },
    { label: 'Permissions actives', value: overview.activePermissions, note: 'Intégrées ou ajoutées' },
    { label: 'Demandes en attente', value: overview.pendingRequests, note: 'Pour devenir organisateur' },
    {
      label: 'Rôles contextuels',
      value: overview.contextualRoles,
      note: 'Globaux, temporaires ou d’événement',
    },
  ].map((figure) => ({ ...figure, value: formatNumber(figure.value) }));
}

export function RoleOverview(): ReactNode {
  const may = useMay();
  return (
    <Stack gap="8">
      <Section title="Vue d’ensemble">
        <QueryResult of="des données" query={useRoleOverviewQuery()}>
          {({ roleOverview }) => <FigureCards figures={figuresOf(roleOverview)} />}
        </QueryResult>
      </Section>
      <Section title="Actions rapides">
        <SimpleGrid columns={{ base: 1, lg: 3 }} gap="3">
          {may('users.read') && (
            <TaskLink to="?tab=users" mark={<Users size={20} />}>
              Gérer les utilisateurs
            </TaskLink>
          )}
          <TaskLink to="?tab=permissions" mark={<KeyRound size={20} />}>
            Configurer les permissions
          </TaskLink>
          <TaskLink to="?tab=requests" mark={<Inbox size={20} />}>
            Traiter les demandes
          </TaskLink>
        </SimpleGrid>
      </Section>
    </Stack>
  );
}
