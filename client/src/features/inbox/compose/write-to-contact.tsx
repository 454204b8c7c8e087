import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { NoThread } from '../thread/no-thread';
import { FirstMessage } from './first-message';
import { useContactToWriteToQuery, useWriteToContactMutation } from './first-message.generated';

export function WriteToContact({ userId }: { userId: string }): ReactNode {
  const query = useContactToWriteToQuery({ variables: { userId }, fetchPolicy: 'no-cache' });
  const [write] = useWriteToContactMutation();
  return (
    <QueryResult query={query}>
      {({ contact, conversations }) =>
        contact ? (
          <FirstMessage
            party={{ correspondent: contact, event: null }}
            conversations={conversations.items}
            hint={`Écrivez votre premier message à ${contact.displayName}.`}
            send={async (content) => (await write({ variables: { userId, content } })).data?.writeToContact}
          />
        ) : (
          <NoThread
            title="Contact introuvable"
            description="Vous pouvez écrire aux personnes qui font partie de vos contacts."
          />
        )
      }
    </QueryResult>
  );
}
