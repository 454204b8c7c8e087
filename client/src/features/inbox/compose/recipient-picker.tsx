import { Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { matchesSearch } from '../../../shared/format/text';
import { ButtonLink } from '../../../shared/layout/button-link';
import { SearchBox } from '../../../shared/lists/search-box';
import { describeParty } from '../conversations/party';
import { PartyLink } from '../conversations/party-link';
import { contactPath, teamPath } from '../conversations/paths';
import { useRecipientsQuery } from './recipients.generated';

export function RecipientPicker(): ReactNode {
  const [search, setSearch] = useState('');
  const query = useRecipientsQuery();
  return (
    <QueryResult query={query}>
      {({ contacts, upcoming, past }) => {
        const recipients = [
          ...contacts.items.map((correspondent) => ({
            to: contactPath(correspondent.id),
            party: { correspondent, event: null },
          })),
          ...[...upcoming.items, ...past.items].map((event) => ({
            to: teamPath(event.id),
            party: { correspondent: null, event },
          })),
        ].filter(({ party }) => matchesSearch(describeParty(party).name, search));
        return (
          <Stack gap="4">
            <SearchBox label="Contact ou événement" value={search} onChange={setSearch} />
            {recipients.length === 0 ? (
              <Text role="status" color="fg.muted">
                Aucun destinataire. Vous pouvez écrire à vos contacts et aux équipes de vos événements.
              </Text>
            ) : (
              <Stack as="ul" aria-label="Destinataires">
                {recipients.map((recipient) => (
                  <li key={recipient.to}>
                    <PartyLink {...recipient} />
                  </li>
                ))}
              </Stack>
            )}
            <ButtonLink to="/user/contacts" variant="ghost">
              Voir ou ajouter des contacts
            </ButtonLink>
          </Stack>
        );
      }}
    </QueryResult>
  );
}
