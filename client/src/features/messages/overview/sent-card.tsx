import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatRelative } from '../../../shared/format/dates';
import { summarize } from '../../../shared/format/summarize';
import type { Desk } from '../desk';
import { Audience } from '../summary/audience';
import { MessageCard } from '../summary/message-card';
import { TallyLine } from '../summary/tally-line';
import type { SentMessageFragment } from './overview.generated';

/** Each recipient read their own value. Left as typed, it would look like a send that failed. */
const VARIABLE = /\{\{\s*(.+?)\s*\}\}/g;

export function SentCard({ desk, message }: { desk: Desk; message: SentMessageFragment }): ReactNode {
  const { content, format, sentAt, sender, tally } = message;
  // Its first paragraph is often a mere greeting.
  const preview = format === 'MARKDOWN' ? summarize(content.replace(/\n\s*\n/g, '\n')) : content;
  return (
    <MessageCard message={message} showsStatus={false}>
      <Text lineClamp="2" color="fg.muted">
        {preview.replace(VARIABLE, '[$1]')}
      </Text>
      <Audience desk={desk} message={message} />
      <TallyLine tally={tally} />
      <Text textStyle="xs" color="fg.muted">
        {sender.displayName} · {sentAt && <time dateTime={sentAt}>{formatRelative(sentAt)}</time>}
      </Text>
    </MessageCard>
  );
}
