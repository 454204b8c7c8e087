import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Notice } from '../../shared/feedback/notice';
import { capitalize, quote } from '../../shared/format/text';
import { formatZonedMoment } from '../../shared/format/zoned-moment';
import { Form } from '../../shared/forms/form';
import { TextField } from '../../shared/forms/text-field';
import { useApiForm } from '../../shared/forms/use-api-form';
import { Advisory } from '../../shared/layout/advisory';
import { Detail, Details } from '../../shared/layout/details';
import { DeadLink } from './dead-link';
import { useGiveGuardianConsentMutation, type ConsentFormFragment } from './guardian-request.generated';
import { guardianForm } from './guardian-values';

export function ConsentForm({ token, request }: { token: string; request: ConsentFormFragment }): ReactNode {
  const { childName, eventTitle, eventDate, timeZone, location, contentWarnings } = request;
  const [give, { data: given }] = useGiveGuardianConsentMutation();
  const form = useApiForm({ ...guardianForm, onSubmit: (input) => give({ variables: { token, input } }) });

  if (form.failure?.code === 'INVALID_LINK') return <DeadLink />;
  if (given) {
    return (
      <Notice status="success" title="Merci, votre accord est enregistré.">
        {childName} a votre autorisation pour {quote(eventTitle)}. Vous pouvez fermer cette page.
      </Notice>
    );
  }
  return (
    <Form form={form} submitLabel="J’autorise sa participation">
      <Text>
        <strong>{childName}</strong> souhaite participer au jeu de rôle {quote(eventTitle)}.
      </Text>
      <Details>
        <Detail label="Date">
          {eventDate ? capitalize(formatZonedMoment(eventDate, timeZone)) : 'À définir'}
        </Detail>
        <Detail label="Lieu">{location ?? 'À définir'}</Detail>
      </Details>
      <Advisory contentWarnings={contentWarnings} />
      <TextField control={form.control} name="name" label="Vos prénom et nom" autoComplete="name" required />
      <TextField
        control={form.control}
        name="phone"
        type="tel"
        label="Votre téléphone"
        hint="Pour que l’équipe puisse vous joindre pendant le jeu."
        autoComplete="tel"
      />
      <Text textStyle="sm" color="fg.muted">
        En donnant votre accord, vous déclarez être son parent ou son tuteur légal. Pour refuser, fermez
        simplement cette page.
      </Text>
    </Form>
  );
}
