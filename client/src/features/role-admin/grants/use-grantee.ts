import type { TypedDocumentNode } from '@apollo/client';
import { skipToken, useQuery } from '@apollo/client/react';
import type { ComponentProps } from 'react';
import type { QueryResult } from '../../../shared/feedback/query-result';
import { GranteeDocument, type GranteeQuery, type GranteeQueryVariables } from './grants.generated';

const query: TypedDocumentNode<GranteeQuery, GranteeQueryVariables> = GranteeDocument;

/** The roles that a person has, and those that the viewer may give them. An empty id asks nothing. */
export function useGrantee(id: string): ComponentProps<typeof QueryResult<GranteeQuery>>['query'] {
  const { data, error, refetch } = useQuery(query, id ? { variables: { id } } : skipToken);
  // Without `previousData`, which would be another person's.
  return { data, error, refetch };
}
