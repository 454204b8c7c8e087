import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../shared/feedback/query-result';
import { matchesSearch } from '../../shared/format/text';
import { Section } from '../../shared/layout/section';
import { FilterButtons } from '../../shared/lists/filter-buttons';
import { PagedList } from '../../shared/lists/paged-list';
import { SearchBox } from '../../shared/lists/search-box';
import { useUrlSearch } from '../../shared/url/use-url-state';
import { AddButton } from './add/add-button';
import { addressOf } from './contact';
import { Nobody } from './nobody';
import { ParticipantRow } from './participant-row';
import type { ParticipantFragment } from './participant-row.generated';
import { useParticipantsQuery, type ParticipantsEventFragment } from './participants.generated';
import { titleOf, useStatusFilter } from './use-status-filter';
import { useTierFilter } from './use-tier-filter';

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
  const { kept, ...tierFilter } = useTierFilter(event, registrations);
  const { kept: members, ...statusFilter } = useStatusFilter(kept);
  const found = members.filter((registration) => {
    const { displayName, username } = registration.user;
    return matchesSearch(`${displayName} @${username ?? ''} ${addressOf(registration) ?? ''}`, search);
  });
  const hasAny = registrations.length > 0;

  return (
    <Section title={titleOf(registrations)} actions={<AddButton event={event} />}>
      {hasAny && (
        <>
          <SearchBox label="Rechercher un participant" value={search} onChange={setSearch} />
          <FilterButtons label="Statut" {...statusFilter} />
          {event.tiers.length > 0 && <FilterButtons label="Tarif" {...tierFilter} />}
        </>
      )}
      <Box tabIndex={-1} outline="none">
        <PagedList
          label="Participants"
          items={found}
          pageSize={pageSize}
          empty={<Nobody event={event} hasAny={hasAny} />}
        >
          {(registration) => <ParticipantRow event={event} registration={registration} />}
        </PagedList>
      </Box>
    </Section>
  );
}
