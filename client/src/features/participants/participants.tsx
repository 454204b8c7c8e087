import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import { QueryResult } from '../../shared/feedback/query-result';
import { matchesSearch } from '../../shared/format/text';
import { Section } from '../../shared/layout/section';
import { FilterButtons } from '../../shared/lists/filter-buttons';
import { PagedList } from '../../shared/lists/paged-list';
import { SearchBox } from '../../shared/lists/search-box';
import { useUrlChoice, useUrlSearch } from '../../shared/url/use-url-state';
import { ParticipantRow } from './participant-row';
import type { ParticipantFragment } from './participant-row.generated';
import { useParticipantsQuery, type ParticipantsEventFragment } from './participants.generated';

const GROUPS = ['all', 'confirmed', 'pending', 'waiting_list', 'cancelled'] as const;
type Group = (typeof GROUPS)[number];

const GROUP_LABELS: Record<Group, string> = {
  all: 'Inscrits',
  confirmed: 'Confirmés',
  pending: 'En attente',
  waiting_list: 'Liste d’attente',
  cancelled: 'Annulés',
};

interface Props {
  event: ParticipantsEventFragment;
  pageSize?: number;
}

export default function Participants({ event, pageSize }: Props): ReactNode {
  const query = useParticipantsQuery({
    variables: { eventId: event.id, withAddresses: event.viewerCan.manageRegistrations },
  });
  return (
    <QueryResult query={query}>
      {(data) => (
        <ParticipantList event={event} pageSize={pageSize} registrations={data.event?.registrations ?? []} />
      )}
    </QueryResult>
  );
}

interface ListProps extends Props {
  registrations: ParticipantFragment[];
}

function ParticipantList({ event, pageSize, registrations }: ListProps): ReactNode {
  const [search, setSearch] = useUrlSearch();
  const [group, setGroup] = useUrlChoice('status', GROUPS);

  const membersOf = (group: Group): ParticipantFragment[] =>
    registrations.filter(({ status }) =>
      group === 'all' ? status !== 'CANCELLED' : status.toLowerCase() === group,
    );
  const found = membersOf(group).filter(({ user }) =>
    matchesSearch(`${user.displayName} @${user.username ?? ''} ${user.email ?? ''}`, search),
  );
  const options = GROUPS.map((value) => ({
    value,
    label: `${GROUP_LABELS[value]} (${membersOf(value).length})`,
  }));
  const hasAny = registrations.length > 0;

  return (
    <Section title={`Participants (${membersOf('all').length})`}>
      {hasAny && (
        <>
          <SearchBox label="Rechercher un participant" value={search} onChange={setSearch} />
          <FilterButtons label="Statut" options={options} value={group} onChange={setGroup} />
        </>
      )}
      <PagedList
        label="Participants"
        items={found}
        pageSize={pageSize}
        empty={
          <EmptyState
            icon={Users}
            title={hasAny ? 'Aucun participant trouvé' : 'Aucun participant inscrit'}
          />
        }
      >
        {(registration) => <ParticipantRow event={event} registration={registration} />}
      </PagedList>
    </Section>
  );
}
