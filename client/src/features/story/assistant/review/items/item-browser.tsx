import { Box, Button, Stack } from '@chakra-ui/react';
import { ArrowRight } from 'lucide-react';
import { useId, useRef, type ReactNode } from 'react';
import { TabList } from '../../../../../shared/layout/tab-list';
import { FilterButtons } from '../../../../../shared/lists/filter-buttons';
import { useUrlParameters } from '../../../../../shared/url/use-url-state';
import { useReview } from '../review-context';
import { STAGES } from '../stages';
import { ItemCard } from './item-card';
import { StagePanel } from './stage-panel';
import { useItemFilter } from './use-item-filter';

/** The cards, one stage at a time. */
export function ItemBrowser(): ReactNode {
  const { graph } = useReview();
  const prefix = useId();
  const top = useRef<HTMLDivElement>(null);
  const [params, update] = useUrlParameters();
  const { cards, ...filter } = useItemFilter(graph);
  const [first] = graph.items;
  if (first && graph.items.length === 1) return <ItemCard item={first} startsOpen />;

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
      {filter.options.length > 1 && <FilterButtons label="Éléments affichés" {...filter} />}
      {hasTabs && (
        // Six tabs need a phone's whole width.
        <Box mdDown={{ mx: '-3.5' }}>
          <TabList
            label="Sections de la proposition"
            prefix={prefix}
            tabs={stages}
            current={stage.id}
            onOpen={(id) => update({ stage: id })}
          />
        </Box>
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
