import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { toast } from '../../shared/feedback/toasts';
import { Form } from '../../shared/forms/form';
import { requiredText } from '../../shared/forms/schema';
import { TextField } from '../../shared/forms/text-field';
import { useApiForm } from '../../shared/forms/use-api-form';
import { StatusBadge } from '../../shared/layout/status-badge';
import { useRequestGuardianConsentMutation } from './guardian-consent.generated';
import { PaperConsentDialog } from './paper-consent-dialog';

const schema = z.object({ email: requiredText });

interface Props {
  registrationId: string;
  sentTo: string | null | undefined;
  asTeam: boolean;
}

export function AwaitedConsent({ registrationId: id, sentTo, asTeam }: Props): ReactNode {
  const [request] = useRequestGuardianConsentMutation({ onCompleted: () => toast('Demande envoyée') });
  const form = useApiForm({
    schema,
    initialValues: { email: sentTo ?? '' },
    onSubmit: ({ email }) => request({ variables: { id, email } }),
    staysOpen: true,
  });
  return (
    <>
      <Stack align="start">
        <StatusBadge label={sentTo ? 'En attente de réponse' : 'À demander'} color="yellow" />
        <Text textStyle="sm" maxW="full" overflowWrap="anywhere">
          {sentTo
            ? `La demande a été envoyée à ${sentTo}. La renvoyer remplace le lien précédent.`
            : `${asTeam ? 'Cette personne aura' : 'Vous aurez'} moins de 18\u00a0ans le jour du jeu\u00a0: il faut l’accord d’un parent ou d’un tuteur.`}
        </Text>
      </Stack>
      <Form form={form} submitLabel={sentTo ? 'Renvoyer la demande' : 'Envoyer la demande'}>
        <TextField
          control={form.control}
          name="email"
          type="email"
          label="Adresse e-mail du responsable légal"
          hint="Il y recevra un lien, valable 30&nbsp;jours. Aucun compte n’est nécessaire."
          required
        />
      </Form>
      {asTeam && (
        <DialogButton
          variant="outline"
          colorPalette="gray"
          dialog={(close) => <PaperConsentDialog registrationId={id} onClose={close} />}
        >
          Enregistrer un accord sur papier
        </DialogButton>
      )}
    </>
  );
}
