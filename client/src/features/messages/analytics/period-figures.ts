import type { Figure } from '../../../shared/charts/figure-cards';
import { count } from '../../../shared/format/text';
import { failedIn, figure } from '../summary/tally';
import type { MessageAnalyticsQuery } from './analytics.generated';

const percent = new Intl.NumberFormat('fr-FR', { style: 'percent' });

export function figuresOf({
  messageCount,
  tally,
  smsSegments,
}: MessageAnalyticsQuery['communicationStats']): Figure[] {
  const { recipients, read, mail, sms } = tally;
  const waiting = mail.queued > 0 ? `, ${count(mail.queued, 'autre')} en attente` : '';
  const share = recipients > 0 ? `soit ${percent.format(read / recipients)}` : 'aucun destinataire';
  const billed = count(smsSegments, 'segment facturé', 'segments facturés');
  return [
    figure('Messages envoyés', messageCount, `${count(recipients, 'destinataire')} au total`),
    figure('E-mails acceptés', mail.accepted, `par le serveur${waiting}`),
    figure('Lus dans l’application', read, share),
    figure(
      'Échecs d’envoi',
      failedIn(tally),
      `${count(mail.failed, 'e-mail')}, ${count(sms.failed, 'SMS', 'SMS')}`,
    ),
    ...(sms.accepted > 0 ? [figure('SMS acceptés', sms.accepted, billed)] : []),
  ];
}
