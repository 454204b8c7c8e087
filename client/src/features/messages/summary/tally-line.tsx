import { Text } from '@chakra-ui/react';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../../shared/format/text';
import { Fact } from '../../../shared/layout/fact';
import type { TallyFragment } from './summary.generated';
import { failedIn, queuedIn } from './tally';

export function TallyLine({ tally }: { tally: TallyFragment }): ReactNode {
  const { recipients, read, mail, sms } = tally;
  const [queued, failed] = [queuedIn(tally), failedIn(tally)];
  const parts = [
    count(recipients, 'destinataire'),
    mail.accepted > 0 && `${count(mail.accepted, 'e-mail accepté', 'e-mails acceptés')} par le serveur`,
    sms.accepted > 0 && count(sms.accepted, 'SMS accepté', 'SMS acceptés'),
    queued > 0 && `${count(queued, 'envoi')} en attente`,
    `${count(read, 'lecture')} dans l’application`,
  ];
  return (
    <Fact icon={Send}>
      {parts.filter(Boolean).join('\u00a0· ')}
      {failed > 0 && (
        <Text as="strong" color="fg.error">
          {`\u00a0· ${count(failed, 'échec')}`}
        </Text>
      )}
    </Fact>
  );
}
