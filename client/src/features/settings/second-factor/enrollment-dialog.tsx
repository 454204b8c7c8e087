import { Button, Dialog, Flex, Stack, Text } from '@chakra-ui/react';
import { Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { CodeField } from '../../../shared/forms/credential-fields';
import { requiredText } from '../../../shared/forms/schema';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { CopyButton } from '../../../shared/copy-button';
import { SecretText } from '../secret-text';
import { QrCode } from '../../../shared/qr-code';
import type { EnrollmentFragment } from './second-factor.generated';

const schema = z.object({ code: requiredText });

interface Props {
  enrollment: EnrollmentFragment;
  onSubmit: (variables: { code: string }) => Promise<unknown>;
  onClose: () => void;
}

export function EnrollmentDialog({ enrollment: { secret, uri }, onSubmit, onClose }: Props): ReactNode {
  const form = useApiForm({ schema, initialValues: { code: '' }, onSubmit });
  return (
    <FormDialog title="Relier votre application" form={form} submitLabel="Activer" onClose={onClose}>
      <Stack gap="3">
        <Dialog.Description>
          Scannez ce code avec une application d’authentification, comme Aegis ou Google Authenticator.
        </Dialog.Description>
        <QrCode text={uri} label="Code QR à scanner" />
        <Text>Si elle est sur cet appareil, ouvrez-la d’ici, ou saisissez-y cette clé&nbsp;:</Text>
        <SecretText>{secret.replace(/.{4}(?!$)/g, '$& ')}</SecretText>
        <Flex gap="2" wrap="wrap" justify="center">
          <Button asChild variant="outline">
            <a href={uri}>
              <Smartphone />
              Ouvrir l’application
            </a>
          </Button>
          <CopyButton text={secret}>Copier</CopyButton>
        </Flex>
      </Stack>
      <CodeField
        control={form.control}
        name="code"
        hint="Les six chiffres qu’affiche l’application. Vos autres appareils seront déconnectés."
      />
    </FormDialog>
  );
}
