import { Flex } from '@chakra-ui/react';
import { CalendarClock, HandCoins, HeartHandshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { formatPlainDate } from '../../../../shared/format/plain-date';
import { CheckboxField } from '../../../../shared/forms/checkbox-field';
import { TextField } from '../../../../shared/forms/text-field';
import { Topic } from '../../../../shared/layout/topic';
import { dayBefore } from './count-back';
import { LABELS, OFFLINE_METHODS, type TermsProps } from './terms-values';

export function MethodFields({ event, control }: TermsProps): ReactNode {
  return (
    <Topic
      icon={HandCoins}
      title="Moyens acceptés"
      lead="Vous enregistrez ces paiements vous-même, dans l’onglet «&nbsp;Comptes&nbsp;»."
    >
      <Flex columnGap="8" wrap="wrap">
        {OFFLINE_METHODS.map((name) => (
          <CheckboxField key={name} control={control} name={name} label={LABELS[name]} />
        ))}
      </Flex>
      {event.paymentTerms.collectsOnline && (
        <TextField
          control={control}
          name="holdMinutes"
          label={LABELS.holdMinutes}
          hint="La place est gardée pendant ce temps, puis libérée."
          inputMode="numeric"
          required
        />
      )}
    </Topic>
  );
}

export function DueDateFields({ event, control }: TermsProps): ReactNode {
  const dueOn = dayBefore(event, useWatch({ control, name: 'balanceDaysBefore' }));
  const undated = event.eventDate
    ? 'Laissez vide pour ne pas en fixer.'
    : 'Sans effet tant que le jeu n’a pas de date.';
  return (
    <Topic
      icon={CalendarClock}
      title="Acompte et échéances"
      lead="Un retard est signalé, mais n’annule aucune place."
    >
      <TextField
        control={control}
        name="depositCents"
        label={LABELS.depositCents}
        hint="Il suffit à confirmer une place. Laissez vide pour ne pas en demander."
        inputMode="decimal"
      />
      <TextField
        control={control}
        name="graceDays"
        label={LABELS.graceDays}
        hint="À compter de l’obtention de la place. C’est l’échéance de l’acompte, et rien n’est exigé plus tôt, sauf si le jeu commence."
        inputMode="numeric"
        required
      />
      <TextField
        control={control}
        name="balanceDaysBefore"
        label={LABELS.balanceDaysBefore}
        hint={dueOn ? `Tout doit être payé le ${formatPlainDate(dueOn)}.` : undated}
        inputMode="numeric"
      />
      <CheckboxField
        control={control}
        name="sendsReminders"
        label={LABELS.sendsReminders}
        hint="Trois jours avant chaque échéance, puis le lendemain."
      />
    </Topic>
  );
}

export function ExtraFields({ control }: TermsProps): ReactNode {
  return (
    <Topic
      icon={HeartHandshake}
      title="Adhésion et dons"
      lead="Ils s’ajoutent au prix, et sont totalisés à part."
    >
      <TextField
        control={control}
        name="membershipCents"
        label={LABELS.membershipCents}
        hint="Due avec chaque place, sauf par les membres. Laissez vide pour ne pas en demander."
        inputMode="decimal"
      />
      <CheckboxField
        control={control}
        name="chargeRegistered"
        label={LABELS.chargeRegistered}
        hint="Sinon, il ne vaut que pour les prochaines inscriptions."
      />
      <CheckboxField
        control={control}
        name="acceptsDonations"
        label={LABELS.acceptsDonations}
        hint="Pour financer des tarifs solidaires, par exemple."
      />
    </Topic>
  );
}
