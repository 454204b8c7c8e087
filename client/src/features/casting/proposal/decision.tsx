import { Flex, Stack, Text } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Notice } from '../../../shared/feedback/notice';
import { count } from '../../../shared/format/text';
import { NoteList } from '../../../shared/lists/note-list';
import { MAIN } from '../looks';
import { useReaderIds } from '../places/use-reader-ids';
import { TIME_LIMITS } from '../start/time-limits';
import { CastChangeButton } from './cast-change-button';
import { useApplyCastMutation } from './proposal.generated';
import type { Shown } from './shown';
import { SolveAgain } from './solve-again';
import { useCastChange } from './use-cast-change';

/** What can be done with a proposal that is up to date. */
export function Decision(shown: Shown): ReactNode {
  const { eventId, proposal, result } = shown;
  const { brokenRules, applyRefusal, places } = result;
  const { sparesReaders } = proposal;
  const [apply] = useApplyCastMutation();
  const change = useCastChange(shown);
  const hasPins = places.some(({ player }) => player.pinned);
  const isRecast = proposal.kind === 'RECAST';
  const readerIds = useReaderIds(eventId, isRecast);
  const movesReader = places.some(
    ({ isMoved, player }) => isMoved && (readerIds?.includes(player.id) ?? true),
  );
  const longer = TIME_LIMITS.find((seconds) => seconds > proposal.timeLimitSeconds);
  return (
    <Stack gap="3">
      {brokenRules.length > 0 ? (
        <Notice
          status="error"
          title={`${count(brokenRules.length, 'règle enfreinte', 'règles enfreintes')}\u00a0: à corriger avant d’appliquer.`}
        >
          <NoteList label="Règles enfreintes" notes={brokenRules} />
        </Notice>
      ) : (
        applyRefusal && <Notice status="info" title={applyRefusal} />
      )}
      <Flex gap="3" wrap="wrap">
        <CastChangeButton
          {...MAIN}
          disabled={applyRefusal !== null}
          question={'Appliquer cette proposition\u00a0?'}
          confirmLabel="Appliquer"
          sheetsAtStake={result.sheetsAtStake}
          perform={() => change(apply({ variables: { id: proposal.id, version: proposal.version } }))}
        >
          <Check />
          Appliquer
        </CastChangeButton>
        <SolveAgain eventId={eventId} proposal={proposal}>
          {hasPins ? 'Recalculer autour des épingles' : 'Recalculer'}
        </SolveAgain>
        {result.proof === 'TIME_LIMIT' && longer && (
          <SolveAgain eventId={eventId} proposal={{ ...proposal, timeLimitSeconds: longer }}>
            Calculer plus longtemps
          </SolveAgain>
        )}
        {isRecast && (sparesReaders || movesReader) && (
          <SolveAgain eventId={eventId} proposal={{ ...proposal, sparesReaders: !sparesReaders }}>
            {sparesReaders ? 'Déplacer le moins de monde' : 'Épargner qui a lu sa fiche'}
          </SolveAgain>
        )}
      </Flex>
      {result.proof === 'EDITED' && (
        <Text textStyle="sm" color="fg.muted">
          Un nouveau calcul ne garde vos échanges que s’ils sont épinglés.
        </Text>
      )}
    </Stack>
  );
}
