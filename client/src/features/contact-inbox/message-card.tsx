import { Button, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { Archive, ArchiveRestore, Reply, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { FailureNotice } from '../../shared/feedback/notice';
import { toast } from '../../shared/feedback/toasts';
import { formatRelative } from '../../shared/format/dates';
import { ButtonLink } from '../../shared/layout/button-link';
import { Panel } from '../../shared/layout/panel';
import { Prose } from '../../shared/layout/prose';
import { QUIET } from '../../shared/layout/quiet-button';
import { useMay } from '../../shared/session/use-viewer';
import {
  ContactInboxDocument,
  useSetContactMessageClosedMutation,
  type ContactMessageCardFragment,
} from './contact-inbox.generated';
import { ReplyDialog } from './reply-dialog';

export function MessageCard({ message }: { message: ContactMessageCardFragment }): ReactNode {
  const { id, firstName, lastName, email, subject, createdAt, user, replies } = message;
  const may = useMay();
  const isClosed = message.status === 'CLOSED';
  const [setClosed] = useSetContactMessageClosedMutation({
    refetchQueries: [ContactInboxDocument],
    awaitRefetchQueries: true,
  });
  const toggle = useAction(async () => {
    await setClosed({ variables: { id, isClosed: !isClosed } });
    toast(isClosed ? 'Message rouvert' : 'Message clos');
  });
  const name = [firstName, lastName].filter(Boolean).join(' ');

  return (
    <Panel as="article" gap="3">
      <Stack gap="1">
        <Heading size="md">{subject ?? 'Sans sujet'}</Heading>
        <Text textStyle="sm" color="fg.muted">
          {[name, email, formatRelative(createdAt)].filter(Boolean).join('\u00a0· ')}
        </Text>
        <Text textStyle="xs" color="fg.muted">
          {user
            ? `Envoyé depuis le compte de ${user.displayName}.`
            : 'Envoyé sans connexion\u00a0: l’adresse n’est pas vérifiée.'}
        </Text>
      </Stack>
      <Prose text={message.message} />
      {replies.map((reply) => (
        <Stack key={reply.id} gap="1" ps="3" borderStartWidth="3px" borderColor="accent.border">
          <Text textStyle="sm" color="fg.muted">
            {reply.author.displayName} a répondu {formatRelative(reply.createdAt)}
          </Text>
          <Prose text={reply.content} />
        </Stack>
      ))}
      <FailureNotice failure={toggle.failure} />
      <Flex gap="2" wrap="wrap">
        <DialogButton
          variant={message.status === 'OPEN' ? 'solid' : 'outline'}
          dialog={(close) => <ReplyDialog message={message} onClose={close} />}
        >
          <Reply />
          Répondre
        </DialogButton>
        <Button {...QUIET} disabled={toggle.isRunning} onClick={toggle.run}>
          {isClosed ? <ArchiveRestore /> : <Archive />}
          {isClosed ? 'Rouvrir' : 'Clore'}
        </Button>
        {may('users.read') && (
          <ButtonLink
            to={user ? `/admin/users/${user.id}` : `/admin/users?${new URLSearchParams({ q: email })}`}
            {...QUIET}
          >
            <UserRound />
            {user ? 'Voir le compte' : 'Chercher le compte'}
          </ButtonLink>
        )}
      </Flex>
    </Panel>
  );
}
