import { Flex, Text } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../../../../shared/format/text';
import { Panel } from '../../../../../shared/layout/panel';
import { ActionButton } from '../../../../../shared/action-button';
import { useReview } from '../review-context';
import { idsOf, isPending } from './item-graph';
import { LastOutcome } from './last-outcome';
import type { Outcome } from './use-decisions';

/** Stays in view: it accepts what is ticked, and sets aside what is not. */
export function DecisionBar({ outcome }: { outcome: Outcome | undefined }): ReactNode {
  const { graph, ticks, decide } = useReview();
  const pending = graph.items.filter(isPending);
  const unticked = pending.filter(({ id }) => !ticks.ticked.has(id));
  const tickedCount = ticks.ticked.size;
  const isSplit = tickedCount > 0 && unticked.length > 0;
  // An item is unticked while it is written again, which is no wish to set it aside.
  const awaitsRewrite = isSplit && unticked.some(({ isRewriting }) => isRewriting);
  const isAlone = graph.items.length === 1;
  const isFresh = pending.length === graph.items.length;
  const [acceptAll, rejectAll] = isAlone
    ? ['Accepter', 'Écarter']
    : [isFresh ? 'Tout accepter' : 'Accepter le reste', isFresh ? 'Tout écarter' : 'Écarter le reste'];

  return (
    <Panel
      role="region"
      aria-label="Décision"
      pos="sticky"
      zIndex="1"
      bottom={{ base: 'calc({sizes.bottomBar} + 0.25rem)', md: '4' }}
      gap="1.5"
      px={{ base: '3', md: '4' }}
      py={{ base: '2', md: '3' }}
      borderColor="border.emphasized"
      shadow="lg"
    >
      <LastOutcome outcome={outcome} />
      <Flex columnGap="2" rowGap="1.5" align="center" justify="end" wrap="wrap">
        {!isAlone && (
          <Text
            aria-live="polite"
            mdDown={{ srOnly: outcome !== undefined }}
            flex={{ base: '1 0 100%', lg: '1' }}
            textStyle="sm"
            color="fg.muted"
          >
            {count(tickedCount, 'élément coché', 'éléments cochés')} sur {pending.length} à relire
          </Text>
        )}
        <ActionButton
          variant="outline"
          disabled={awaitsRewrite}
          perform={() => decide('reject', idsOf(isSplit ? unticked : pending))}
        >
          {isSplit ? 'Écarter les autres' : rejectAll}
        </ActionButton>
        <ActionButton
          variant="solid"
          colorPalette="accent"
          flexGrow={{ base: 1, md: 0 }}
          disabled={tickedCount === 0}
          failureTitle="Erreur lors de l’ajout du contenu"
          perform={() => decide('accept', [...ticks.ticked])}
        >
          <Check />
          {isAlone || unticked.length === 0 ? acceptAll : `Accepter (${tickedCount})`}
        </ActionButton>
      </Flex>
    </Panel>
  );
}
