import { Center } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Redirect } from '../../../shared/url/redirect';
import type { Party } from '../conversations/party';
import type { ConversationPartyFragment } from '../conversations/party.generated';
import { threadPath } from '../conversations/paths';
import { Composer } from '../thread/composer';
import { ThreadHeader } from '../thread/thread-header';

interface Props {
  party: Party;
  /** If one of them is with this party, it opens instead. */
  conversations: ConversationPartyFragment[];
  hint: string;
  /** Resolves to the conversation that the message went to. */
  send: (content: string) => Promise<{ id: string } | undefined>;
}

export function FirstMessage({ party, conversations, hint, send }: Props): ReactNode {
  const navigate = useNavigate();
  const existing = conversations.find(
    ({ correspondent, event }) =>
      correspondent?.id === party.correspondent?.id && event?.id === party.event?.id,
  );
  if (existing) return <Redirect to={threadPath(existing.id)} />;

  async function start(content: string): Promise<void> {
    const conversation = await send(content);
    if (conversation) await navigate(threadPath(conversation.id), { replace: true });
  }

  return (
    <>
      <ThreadHeader party={party} />
      <Center flex="1" p="8" textAlign="center" textWrap="balance" color="fg.muted">
        {hint}
      </Center>
      <Composer onSend={start} />
    </>
  );
}
