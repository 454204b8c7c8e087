import type { TypedDocumentNode } from '@apollo/client';
import { skipToken, useQuery } from '@apollo/client/react';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Fact } from '../../../shared/layout/fact';
import {
  SegmentChoicesDocument,
  type SegmentChoicesQuery,
  type SegmentChoicesQueryVariables,
} from '../compose/audience.generated';
import type { Desk } from '../desk';
import { describeAudience } from './describe-audience';
import type { MessageAudienceFragment } from './summary.generated';

const segmentChoices: TypedDocumentNode<SegmentChoicesQuery, SegmentChoicesQueryVariables> =
  SegmentChoicesDocument;

export function Audience({ desk, message }: { desk: Desk; message: MessageAudienceFragment }): ReactNode {
  const { segment } = message;
  const hasNames =
    segment && [...segment.tierIds, ...segment.factionIds, ...segment.requirementIds].length > 0;
  const { data } = useQuery(
    segmentChoices,
    hasNames && desk.canManage ? { variables: { eventId: desk.id }, fetchPolicy: 'cache-first' } : skipToken,
  );
  return <Fact icon={Users}>{describeAudience(message, data?.segmentOptions)}</Fact>;
}
