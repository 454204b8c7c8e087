import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { TextLink } from '../../../shared/admin/text-link';
import { Notice } from '../../../shared/feedback/notice';
import { QueryResult } from '../../../shared/feedback/query-result';
import { useUnclaimedNamesakesQuery } from './profile.generated';

/** What a team typed or imported stays apart from the account, so it gets neither its sheet nor its erasure. */
export function Namesakes(variables: { name: string; email: string }): ReactNode {
  const query = useUnclaimedNamesakesQuery({ variables });
  if (!query.data && !query.error) return null;
  return (
    <QueryResult query={query}>
      {({ byAddress, byName }) => {
        const records = new Map([...byAddress.items, ...byName.items].map(({ id, user }) => [id, user]));
        if (records.size === 0) return null;
        return (
          <Notice status="info" title="Une équipe a peut-être inscrit cette personne hors de son compte.">
            <Stack as="ul" aria-label="Fiches non réclamées" gap="1">
              {[...records].map(([id, { displayName, email }]) => (
                <li key={id}>
                  <TextLink to={`/admin/users/${id}`}>
                    {displayName} ({email ?? 'sans adresse'})
                  </TextLink>
                </li>
              ))}
            </Stack>
            <Text>
              Si c’est bien elle, fusionnez-les à sa demande. Sans cela, effacer ce compte ne les efface pas.
            </Text>
          </Notice>
        );
      }}
    </QueryResult>
  );
}
