import { Button, Flex } from '@chakra-ui/react';
import { useRef, useState, type ReactNode } from 'react';
import { usePollEvery } from '../../../shared/api/use-poll-every';
import { QueryResult } from '../../../shared/feedback/query-result';
import { whyNoReply } from '../conversations/party';
import { Bubbles } from './bubbles';
import { Composer } from './composer';
import { NoThread } from './no-thread';
import { ThreadHeader } from './thread-header';
import { useReplyMutation, useThreadQuery } from './thread.generated';
import { useMarkThreadRead } from './use-mark-thread-read';

const BATCH = 50;
const SERVER_LIMIT = 500;

export function Thread({ id }: { id: string }): ReactNode {
  const [limit, setLimit] = useState(BATCH);
  const query = useThreadQuery({ variables: { id, limit }, ...usePollEvery(10) });
  const [reply] = useReplyMutation();
  const log = useRef<HTMLDivElement>(null);
  useMarkThreadRead(query.data?.conversation);

  async function send(content: string): Promise<void> {
    await reply({ variables: { id, content, limit } });
    log.current?.scrollTo({ top: 0 });
  }

  return (
    <QueryResult query={query}>
      {({ conversation }) =>
        conversation ? (
          <>
            <ThreadHeader party={conversation} />
            {/* Reversed, it scrolls from the bottom: it follows new messages, and earlier ones move nothing. */}
            <Flex
              ref={log}
              role="log"
              aria-label="Messages"
              tabIndex={0}
              direction="column-reverse"
              flex="1"
              p="3"
              overflowY="auto"
              overscrollBehavior="contain"
              focusVisibleRing="inside"
            >
              <div>
                {conversation.messages.length < Math.min(conversation.messageCount, SERVER_LIMIT) && (
                  <Button
                    variant="ghost"
                    w="full"
                    disabled={!query.data && query.loading}
                    onClick={() => setLimit(Math.min(limit + BATCH, SERVER_LIMIT))}
                  >
                    Voir les messages précédents
                  </Button>
                )}
                <Bubbles messages={conversation.messages} namesAuthors={conversation.event !== null} />
              </div>
            </Flex>
            <Composer onSend={send} refusal={conversation.canReply ? undefined : whyNoReply(conversation)} />
          </>
        ) : (
          <NoThread
            title="Conversation introuvable"
            description="Elle n’existe pas, ou ne vous est pas destinée."
          />
        )
      }
    </QueryResult>
  );
}
