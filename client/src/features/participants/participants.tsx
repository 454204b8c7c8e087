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
import { useTierFilter } from './use-tier-filter';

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
  const { kept, ...tierFilter } = useTierFilter(event, registrations);

  const membersOf = (group: Group): ParticipantFragment[] =>
    kept.filter(({ status }) => (group === 'all' ? status !== 'CANCELLED' : status.toLowerCase() === group));
  const found = membersOf(group).filter(({ user }) =>
    matchesSearch(`${user.displayName} @${user.username ?? ''} ${user.email ?? ''}`, search),
  );
  // A draw or a selection leaves the waiting list in another order than that of arrival.
  if (group === 'waiting_list') found.sort((a, b) => (a.waitingPosition ?? 0) - (b.waitingPosition ?? 0));
  const options = GROUPS.map((value) => ({
    value,
    label: `${GROUP_LABELS[value]} (${membersOf(value).length})`,
  }));
  const total = registrations.filter(({ status }) => status !== 'CANCELLED').length;
  const hasAny = registrations.length > 0;

  return (
    <Section title={`Participants (${total})`}>
      {hasAny && (
        <>
          <SearchBox label="Rechercher un participant" value={search} onChange={setSearch} />
          <FilterButtons label="Statut" options={options} value={group} onChange={setGroup} />
          {event.tiers.length > 0 && <FilterButtons label="Tarif" {...tierFilter} />}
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
