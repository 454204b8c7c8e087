import { Text } from '@chakra-ui/react';
import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../shared/dialogs/confirm-button';
import { toast } from '../../shared/feedback/toasts';
import { count } from '../../shared/format/text';
import { Panel } from '../../shared/layout/panel';
import { Section } from '../../shared/layout/section';
import { useDrawLotteryMutation } from './changes.generated';
import { LotteryResult } from './lottery-result';
import type { EventLotteryFragment } from './lottery.generated';

interface Props {
  event: EventLotteryFragment;
  candidates: number;
}

export function Lottery({ event, candidates }: Props): ReactNode {
  return (
    <Section title="Tirage au sort">
      <Panel>
        {event.lottery ? (
          <LotteryResult event={event} lottery={event.lottery} />
        ) : (
          <Draw event={event} candidates={candidates} />
        )}
      </Panel>
    </Section>
  );
}

function Draw({ event, candidates }: Props): ReactNode {
  const { id, drawRefusal } = event;
  const [draw] = useDrawLotteryMutation({ onCompleted: () => toast('Tirage effectué') });
  return (
    <>
      <div>
        <Text fontWeight="semibold" textStyle="lg">
          {candidates === 0 ? 'Aucune candidature pour le moment' : count(candidates, 'candidature')}
        </Text>
        <Text textStyle="sm" color="fg.muted">
          {drawRefusal ?? 'Le tirage n’a lieu qu’une fois, quand vous le décidez.'}
        </Text>
      </div>
      <ConfirmButton
        alignSelf={{ md: 'start' }}
        disabled={drawRefusal !== null}
        question="Tirer au sort&nbsp;?"
        consequence={`Le tirage porte sur ${count(candidates, 'candidature')}. Les places sont attribuées dans l’ordre tiré, et les autres personnes passent en liste d’attente dans ce même ordre.`}
        warning="Il ne pourra être ni annulé ni refait."
        confirmLabel="Tirer au sort"
        onConfirm={() => draw({ variables: { eventId: id } })}
      >
        <Dices />
        Tirer au sort
      </ConfirmButton>
    </>
  );
}
