import { Stack, Text } from '@chakra-ui/react';
import { PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePollWhile } from '../../../shared/api/use-poll-while';
import { Modal } from '../../../shared/dialogs/modal';
import { QueryResult } from '../../../shared/feedback/query-result';
import { Detail, Details } from '../../../shared/layout/details';
import { Fact } from '../../../shared/layout/fact';
import { Panel } from '../../../shared/layout/panel';
import { MessageBody } from '../../../shared/message-body';
import type { Desk } from '../desk';
import { Audience } from '../summary/audience';
import { MessageBadges } from '../summary/message-badges';
import { subjectOf } from '../summary/subject-of';
import { queuedIn } from '../summary/tally';
import { Timing } from '../summary/timing';
import { DeliveryRecord } from './delivery-record';
import { useMessageRecordQuery } from './record.generated';

const POLL_SECONDS = 3;

interface Props {
  id: string;
  desk: Desk;
  onClose: () => void;
}

export default function RecordDialog({ id, desk, onClose }: Props): ReactNode {
  const query = useMessageRecordQuery({ variables: { id } });
  const loaded = query.data?.communication;
  const isUnderWay = loaded !== undefined && (loaded.status === 'SENDING' || queuedIn(loaded.tally) > 0);
  usePollWhile(query, isUnderWay, POLL_SECONDS);

  return (
    <Modal kind="form" title={loaded ? subjectOf(loaded) : 'Message'} onDismiss={onClose}>
      <QueryResult query={query}>
        {({ communication: message }) => (
          <Stack gap="5">
            <Stack textStyle="sm">
              <MessageBadges message={message} />
              <Audience desk={desk} message={message} />
              <Timing message={message} timeZone={desk.timeZone} />
              <Fact icon={PenLine}>{message.sender.displayName}</Fact>
            </Stack>
            <Panel bg="bg">
              <MessageBody content={message.content} format={message.format} />
              {message.smsText && (
                <Details>
                  <Detail label="SMS">
                    <Text whiteSpace="pre-line">{message.smsText}</Text>
                  </Detail>
                </Details>
              )}
            </Panel>
            {message.status === 'SENT' && <DeliveryRecord message={message} />}
          </Stack>
        )}
      </QueryResult>
    </Modal>
  );
}
