import { Button, Stack, Text, Textarea } from '@chakra-ui/react';
import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { CopyButton } from '../../../shared/copy-button';
import { Modal } from '../../../shared/dialogs/modal';
import { Notice } from '../../../shared/feedback/notice';
import { count } from '../../../shared/format/text';
import { FieldFrame } from '../../../shared/forms/field-frame';
import { addressesOf, addressOf, blindMailTo } from '../contact';
import type { RowFragment } from '../table/table.generated';
import { nameSome } from './bulk';

export function WriteDialog({ people, onClose }: { people: RowFragment[]; onClose: () => void }): ReactNode {
  const addresses = addressesOf(people);
  const text = addresses.join(', ');
  const link = blindMailTo(addresses);
  const unreachable = people.filter((person) => !addressOf(person));
  return (
    <Modal title="Écrire à la sélection" kind="form" onDismiss={onClose}>
      <Stack gap="4">
        {unreachable.length > 0 && (
          <Notice status="warning" title={`Aucune adresse pour ${nameSome(unreachable)}.`} />
        )}
        <FieldFrame label={count(addresses.length, 'adresse')}>
          <Textarea readOnly rows={4} value={text} />
        </FieldFrame>
        <Text textStyle="sm" color="fg.muted">
          {link
            ? 'Les adresses seront en copie cachée\u00a0: personne ne verra celles des autres.'
            : 'Elles sont trop nombreuses pour un lien\u00a0: collez-les dans le champ «\u00a0Cci\u00a0» de votre messagerie.'}
        </Text>
        {link && (
          <Button asChild>
            <a href={link}>
              <Mail />
              Ouvrir ma messagerie
            </a>
          </Button>
        )}
        <CopyButton text={text}>Copier les adresses</CopyButton>
      </Stack>
    </Modal>
  );
}
