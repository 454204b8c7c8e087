import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Fact } from '../../../shared/layout/fact';
import { useSegmentChoicesQuery } from '../compose/audience.generated';
import type { Desk } from '../desk';
import { describeAudience } from './describe-audience';
import type { MessageAudienceFragment } from './summary.generated';

export function Audience({ desk, message }: { desk: Desk; message: MessageAudienceFragment }): ReactNode {
  const { segment } = message;
  const hasNames =
    segment && [...segment.tierIds, ...segment.factionIds, ...segment.requirementIds].length > 0;
  const { data } = useSegmentChoicesQuery({
    variables: { eventId: desk.id },
    skip: !hasNames || !desk.canManage,
    fetchPolicy: 'cache-first',
  });
  return <Fact icon={Users}>{describeAudience(message, data?.segmentOptions)}</Fact>;
}
