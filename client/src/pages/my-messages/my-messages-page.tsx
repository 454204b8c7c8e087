import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { NewMessageButton } from '../../features/inbox/compose/new-message-button';
import { WriteToContact } from '../../features/inbox/compose/write-to-contact';
import { WriteToTeam } from '../../features/inbox/compose/write-to-team';
import { Inbox } from '../../features/inbox/inbox';
import { Thread } from '../../features/inbox/thread/thread';
import { ThreadFrame } from '../../features/inbox/thread/thread-frame';
import { Page } from '../../shared/layout/page';

/** The thread that the address asks for, if any. Each has a key, so that none inherits another's draft. */
function threadFor(params: URLSearchParams): ReactNode {
  const [id, userId, eventId] = [params.get('conversation'), params.get('to'), params.get('team')];
  if (id) return <Thread key={id} id={id} />;
  if (userId) return <WriteToContact key={userId} userId={userId} />;
  if (eventId) return <WriteToTeam key={eventId} eventId={eventId} />;
  return null;
}

export default function MyMessagesPage(): ReactNode {
  const [params] = useSearchParams();
  const thread = threadFor(params);
  if (thread) return <ThreadFrame>{thread}</ThreadFrame>;
  return (
    <Page title="Messages" actions={<NewMessageButton />} maxW="3xl">
      <Inbox />
    </Page>
  );
}
