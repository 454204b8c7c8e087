import { Button, Stack } from '@chakra-ui/react';
import { ArrowRight } from 'lucide-react';
import { useId, useRef, type ReactNode } from 'react';
import { TabList } from '../../../../../shared/layout/tab-list';
import { FilterButtons } from '../../../../../shared/lists/filter-buttons';
import { useUrlChoice, useUrlParameters } from '../../../../../shared/url/use-url-state';
import { useReview } from '../review-context';
import type { ReviewedProposalFragment } from '../review.generated';
import { STAGES } from '../stages';
import { ItemCard } from './item-card';
import { StagePanel } from './stage-panel';

/** The cards, one stage at a time. */
export function ItemBrowser({ proposal }: { proposal: ReviewedProposalFragment }): ReactNode {
  const { graph } = useReview();
  const prefix = useId();
  const top = useRef<HTMLDivElement>(null);
  const [params, update] = useUrlParameters();
  const [asked, setFilter] = useUrlChoice('show', ['ALL', 'PENDING', 'REJECTED']);
  const [first] = graph.items;
  if (first && graph.items.length === 1) return <ItemCard item={first} startsOpen />;

  const filters = [
    { value: 'PENDING' as const, label: `À relire (${proposal.pendingCount})`, size: proposal.pendingCount },
    {
      value: 'REJECTED' as const,
      label: `Écartés (${proposal.rejectedCount})`,
      size: proposal.rejectedCount,
    },
  ].filter(({ size }) => size > 0 && size < graph.items.length);
  const filter = filters.some(({ value }) => value === asked) ? asked : 'ALL';
  const cards = graph.cards.filter(
    (card) => filter === 'ALL' || graph.withChildren([card]).some(({ state }) => state === filter),
  );
  const stages = STAGES.filter(({ id }) => cards.some(({ stage }) => stage === id));
  const stage = stages.find(({ id }) => id === params.get('stage')) ?? stages[0];
  if (!stage) return null;
  const next = stages[stages.indexOf(stage) + 1];
  const hasTabs = stages.length > 1;

  function goOn(id: string): void {
    update({ stage: id });
    document.getElementById(`${prefix}-tab-${id}`)?.focus({ preventScroll: true });
    top.current?.scrollIntoView();
  }

  return (
    <Stack ref={top} gap="3">
      {filters.length > 0 && (
        <FilterButtons
          label="Éléments affichés"
          options={[{ value: 'ALL', label: 'Tous' }, ...filters]}
          value={filter}
          onChange={setFilter}
        />
      )}
      {hasTabs && (
        <TabList
          label="Parties de la proposition"
          prefix={prefix}
          tabs={stages}
          current={stage.id}
          onOpen={(id) => update({ stage: id })}
        />
      )}
      <div
        {...(hasTabs && {
          role: 'tabpanel',
          id: `${prefix}-panel-${stage.id}`,
          'aria-labelledby': `${prefix}-tab-${stage.id}`,
        })}
      >
        <StagePanel
          key={stage.id}
          stage={stage}
          cards={cards.filter((card) => card.stage === stage.id)}
          hasSiblings={hasTabs}
        />
      </div>
      {next && (
        <Button variant="subtle" alignSelf="end" onClick={() => goOn(next.id)}>
          Lire la suite&nbsp;: {next.label}
          <ArrowRight />
        </Button>
      )}
    </Stack>
  );
}
