import type { TypedDocumentNode } from '@apollo/client';
import { skipToken, useQuery } from '@apollo/client/react';
import type { Visibility } from '../api/schema.generated';
import {
  HiddenReasonDocument,
  type HiddenReasonQuery,
  type HiddenReasonQueryVariables,
} from './hidden-reason.generated';

const query: TypedDocumentNode<HiddenReasonQuery, HiddenReasonQueryVariables> = HiddenReasonDocument;

/** Why an admin hid the event, if one did. Only its team may ask. */
export function useHiddenReason({
  id,
  visibility,
}: {
  id: string;
  visibility: Visibility;
}): string | undefined {
  const isPrivate = visibility === 'PRIVATE';
  const { data } = useQuery(query, isPrivate ? { variables: { id } } : skipToken);
  return (isPrivate ? data?.event?.hiddenReason : null) ?? undefined;
}
