import { Stack } from '@chakra-ui/react';
import { Drama, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import { Notice } from '../../shared/feedback/notice';
import { QueryResult } from '../../shared/feedback/query-result';
import { ButtonLink } from '../../shared/layout/button-link';
import { Panel } from '../../shared/layout/panel';
import { useCastingBoardQuery, type CastingBoardQuery } from './board.generated';
import { ProposalPicker } from './proposal-picker';
import { ProposalScreen } from './proposal/proposal-screen';
import { Launcher } from './start/launcher';
import { Repairs } from './start/repairs';
import { useChosenProposal } from './use-chosen-proposal';

export default function Board({ eventId }: { eventId: string }): ReactNode {
  const query = useCastingBoardQuery({ variables: { eventId } });
  return <QueryResult query={query}>{(data) => <Desk {...data} />}</QueryResult>;
}

function Desk({ casting, event }: CastingBoardQuery): ReactNode {
  const [chosenNumber] = useChosenProposal();
  if (!event) return null;
  const { proposals, repairs, players } = casting;
  const { id: eventId, characters } = event;
  if (characters.length === 0) {
    return (
      <EmptyState
        icon={Drama}
        title="Aucun personnage à distribuer"
        description="Un nom suffit pour commencer."
      >
        <ButtonLink to={`/events/${eventId}/characters`}>Créer des personnages</ButtonLink>
      </EmptyState>
    );
  }
  if (players.length === 0) {
    const description =
      'Seules les personnes dont l’inscription est confirmée reçoivent un rôle. Revenez dès les premières confirmations.';
    return <EmptyState icon={Users} title="Aucune inscription confirmée" description={description} />;
  }

  const chosen = proposals.find(({ number }) => String(number) === chosenNumber);
  const current = chosen ?? proposals[0];
  const free = characters.filter(({ assignments }) => assignments?.length === 0);
  const lead = free.length < characters.length && <Repairs eventId={eventId} repairs={repairs} free={free} />;
  return (
    <Stack gap="5">
      {chosenNumber && !chosen && <Notice status="info" title="La proposition demandée n’existe plus." />}
      {current ? (
        <ProposalScreen
          key={current.id}
          eventId={eventId}
          id={current.id}
          isChosen={current === chosen}
          repairs={lead}
          picker={<ProposalPicker eventId={eventId} proposals={proposals} current={current} />}
        />
      ) : (
        <>
          {lead}
          <Panel>
            <Launcher eventId={eventId} />
          </Panel>
        </>
      )}
    </Stack>
  );
}
