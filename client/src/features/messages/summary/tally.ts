import type { Figure } from '../../../shared/charts/figure-cards';
import { count } from '../../../shared/format/text';
import type { TallyFragment } from './summary.generated';

const percent = new Intl.NumberFormat('fr-FR', { style: 'percent' });

export const failedIn = ({ mail, sms }: TallyFragment): number => mail.failed + sms.failed;
export const queuedIn = ({ mail, sms }: TallyFragment): number => mail.queued + sms.queued;

export function figure(label: string, value: number, note: string): Figure {
  return { label, value: value.toLocaleString('fr-FR'), note };
}

export function readFigure({ read, recipients }: TallyFragment): Figure {
  const note = recipients > 0 ? `soit ${percent.format(read / recipients)}` : 'aucun destinataire';
  return figure('Lus dans l’application', read, note);
}

export function mailFigure({ mail }: TallyFragment): Figure {
  const waiting = mail.queued > 0 ? `, ${count(mail.queued, 'autre')} en attente` : '';
  return figure('E-mails acceptés', mail.accepted, `par le serveur${waiting}`);
}

export function failureFigure(tally: TallyFragment): Figure {
  const { mail, sms } = tally;
  const detail =
    sms.failed > 0 ? `${count(mail.failed, 'e-mail')}, ${count(sms.failed, 'SMS', 'SMS')}` : 'd’envoi';
  return figure('Échecs', failedIn(tally), detail);
}
