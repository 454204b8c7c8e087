import { MailOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import { matchesSearch } from '../../shared/format/text';
import { Section } from '../../shared/layout/section';
import { PagedList } from '../../shared/lists/paged-list';
import { SearchBox } from '../../shared/lists/search-box';
import { InvitationRow } from '../../shared/people/invitation-row';
import { useUrlSearch } from '../../shared/url/use-url-state';
import {
  useInviteGuestsMutation,
  useRevokeGuestInvitationMutation,
  type GuestListFragment,
} from './guests.generated';

const NO_GUEST = { title: 'Aucun invité', description: 'Collez leurs adresses ci-dessus pour les inviter.' };

export function GuestList({ event }: { event: GuestListFragment }): ReactNode {
  const [search, setSearch] = useUrlSearch();
  const [invite] = useInviteGuestsMutation();
  const [revoke] = useRevokeGuestInvitationMutation();
  const guests = event.guestInvitations ?? [];
  const hasAny = guests.length > 0;
  return (
    <Section title={`Invités (${guests.length})`}>
      {hasAny && <SearchBox label="Rechercher un invité" value={search} onChange={setSearch} />}
      <PagedList
        label="Invités"
        items={guests.filter(({ email }) => matchesSearch(email, search))}
        empty={<EmptyState icon={MailOpen} {...(hasAny ? { title: 'Aucun invité trouvé' } : NO_GUEST)} />}
      >
        {(guest) => (
          <InvitationRow
            invitation={guest}
            consequence={`${guest.email} perdra l’accès que lui donne cette invitation. Son éventuelle inscription est conservée.`}
            onResend={() => invite({ variables: { eventId: event.id, emails: [guest.email] } })}
            onRevoke={() => revoke({ variables: { id: guest.id } })}
          />
        )}
      </PagedList>
    </Section>
  );
}
