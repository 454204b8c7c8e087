import { Button } from '@chakra-ui/react';
import { Mail, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action';
import { FailureNotice, Notice } from '../../shared/feedback/notice';
import { formatRelative } from '../../shared/format/dates';
import { formatNumber } from '../../shared/format/numbers';
import { capitalize, count } from '../../shared/format/text';
import { Detail, Details } from '../../shared/layout/details';
import { Topic } from '../../shared/layout/topic';
import { MonitoringDocument, useSendTestMailMutation, type MailStateFragment } from './system.generated';

export function MailState({ mail }: { mail: MailStateFragment }): ReactNode {
  const [sendTest] = useSendTestMailMutation({
    refetchQueries: [MonitoringDocument],
    awaitRefetchQueries: true,
  });
  const send = useAction(() => sendTest());
  return (
    <Topic icon={Mail} title="E-mails" lead={capitalize(mail.description)}>
      <Details>
        <Detail label="En attente">{formatNumber(mail.queued)}</Detail>
        <Detail label="Dernières 24 heures">
          {count(mail.sent, 'envoyé')}, {formatNumber(mail.failed)} en échec
        </Detail>
      </Details>
      <LastTest {...mail} />
      <FailureNotice failure={send.failure} />
      <Button variant="outline" alignSelf="start" disabled={send.isRunning} onClick={send.run}>
        <Send />
        M’envoyer un e-mail de test
      </Button>
    </Topic>
  );
}

function LastTest({ lastTest, hasServer }: MailStateFragment): ReactNode {
  if (!lastTest) return null;
  const { status, toAddress, lastError, createdAt } = lastTest;
  const outcomes = {
    QUEUED: lastError
      ? ({ status: 'warning', title: 'Le test n’est pas parti. Le serveur réessaiera.' } as const)
      : ({ status: 'info', title: 'Le test est en cours d’envoi…' } as const),
    SENT: {
      status: 'success',
      title: hasServer ? 'Le serveur d’envoi a accepté le test.' : 'Le test a été écrit dans un fichier.',
    },
    REJECTED: { status: 'error', title: 'Le serveur d’envoi a refusé le test.' },
    FAILED: { status: 'error', title: 'Le test a échoué à chaque essai.' },
  } as const;
  return (
    <Notice {...outcomes[status]}>
      <p>
        Demandé {formatRelative(createdAt)} pour {toAddress}.
      </p>
      {status !== 'SENT' && lastError && <p>{lastError}</p>}
    </Notice>
  );
}
