import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { toFailure } from '../../../shared/api/failure';
import { FigureCards } from '../../../shared/charts/figure-cards';
import { LoadingState } from '../../../shared/feedback/loading-state';
import { Notice } from '../../../shared/feedback/notice';
import { formatNumber } from '../../../shared/format/numbers';
import { describeMeanTime } from './describe-figures';
import type { AiHealthQueryHookResult } from './health.generated';

export function Counters({ query }: { query: AiHealthQueryHookResult }): ReactNode {
  if (query.error) {
    return (
      <Notice status="error" title="Erreur lors de la vérification du système">
        {toFailure(query.error).message}
        <Button variant="outline" onClick={() => void query.refetch().catch(() => undefined)}>
          Réessayer
        </Button>
      </Notice>
    );
  }
  if (!query.data) return <LoadingState label="Vérification du système…" />;

  const { activeTemplateCount, templateCount, lastDay } = query.data.aiHealth;
  return (
    <FigureCards
      figures={[
        { label: 'Templates actifs', value: String(activeTemplateCount), note: `sur ${templateCount}` },
        { label: 'Générations', value: formatNumber(lastDay.generations), note: 'en 24\u00a0h' },
        { label: 'Crédits utilisés', value: formatNumber(lastDay.credits), note: 'en 24\u00a0h' },
        describeMeanTime(lastDay, 'en 24\u00a0h'),
      ]}
    />
  );
}
