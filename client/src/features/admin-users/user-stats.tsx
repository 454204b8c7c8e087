import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { FigureCards } from '../../shared/charts/figure-cards';
import { QueryResult } from '../../shared/feedback/query-result';
import { formatNumber } from '../../shared/format/numbers';
import { count, listOf } from '../../shared/format/text';
import { useUserStatsQuery, type UserStatsQuery } from './users.generated';

function Figures({
  total,
  active,
  pending,
  suspended,
  inactive,
  unclaimed,
  children,
}: UserStatsQuery['userStats']): ReactNode {
  const figures = [
    { label: 'Total', value: total, note: 'Comptes, fiches et enfants' },
    { label: 'Actifs', value: active, note: 'Peuvent se connecter' },
    { label: 'En attente', value: pending, note: 'Adresse à vérifier' },
    { label: 'Suspendus', value: suspended, note: 'Par un administrateur' },
  ];
  const others = [
    inactive > 0 && count(inactive, 'compte désactivé', 'comptes désactivés'),
    unclaimed > 0 && count(unclaimed, 'fiche non réclamée', 'fiches non réclamées'),
    children > 0 && count(children, 'enfant'),
  ].filter((part) => part !== false);
  return (
    <Stack gap="2">
      <FigureCards figures={figures.map((one) => ({ ...one, value: formatNumber(one.value) }))} />
      <Text textStyle="sm" color="fg.muted">
        {others.length > 0 && `Le total comprend aussi ${listOf(others)}. `}
        Les enfants et les fiches non réclamées, créées par une équipe, n’ont pas de compte, donc pas de
        statut.
      </Text>
    </Stack>
  );
}

export function UserStats(): ReactNode {
  return (
    <QueryResult query={useUserStatsQuery()}>{({ userStats }) => <Figures {...userStats} />}</QueryResult>
  );
}
