import { Button, chakra, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { Columns3 } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { Modal } from '../../../shared/dialogs/modal';
import { TOOL } from '../looks';
import { CheckBox } from '../../../shared/forms/check-box';
import type { ShownColumns } from './use-shown-columns';

export function ColumnsButton({ all, shown, show }: ShownColumns): ReactNode {
  const groups = [...new Set(all.map(({ group }) => group))];
  const dialog = (close: () => void): ReactNode => (
    <Modal title="Colonnes affichées" kind="form" onDismiss={close}>
      <Stack gap="4" textStyle="sm">
        <Text color="fg.muted">Cet appareil retient votre choix pour cet événement.</Text>
        {groups.map((group) => (
          <fieldset key={group}>
            <chakra.legend fontWeight="semibold">{group}</chakra.legend>
            <SimpleGrid columns={{ base: group === 'Questionnaire' ? 1 : 2, md: 2 }} mx="-2.5">
              {all
                .filter((column) => column.group === group)
                .map((column) => (
                  <CheckBox
                    key={column.key}
                    checked={shown.includes(column)}
                    onChange={({ target }) => show(column, target.checked)}
                  >
                    {column.label}
                  </CheckBox>
                ))}
            </SimpleGrid>
          </fieldset>
        ))}
        <Button onClick={close}>Voir le tableau</Button>
      </Stack>
    </Modal>
  );
  return (
    <DialogButton {...TOOL} dialog={dialog}>
      <Columns3 />
      Colonnes
    </DialogButton>
  );
}
