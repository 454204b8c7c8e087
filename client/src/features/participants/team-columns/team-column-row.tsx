import { Box, Flex, Text } from '@chakra-ui/react';
import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { quote } from '../../../shared/format/text';
import { requiredText } from '../../../shared/forms/schema';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { FocusFallback } from '../../../shared/layout/focus-fallback';
import { ICON_ONLY } from '../looks';
import { MOVES_OTHERS } from '../moves-others';
import { KINDS } from './kinds';
import {
  useDeleteTeamColumnMutation,
  useRenameTeamColumnMutation,
  type TeamColumnFragment,
} from './team-columns.generated';

export function TeamColumnRow({ column }: { column: TeamColumnFragment }): ReactNode {
  const { id, name, isRequirement } = column;
  const [remove] = useDeleteTeamColumnMutation(MOVES_OTHERS);
  return (
    <Flex as="li" py="1" align="center" borderBottomWidth="1px" textStyle="sm">
      <Box flex="1" minW="0">
        <Text fontWeight="semibold">{name}</Text>
        <Text color="fg.muted">{KINDS[isRequirement ? 'requirement' : 'text'].label}</Text>
      </Box>
      <DialogButton
        {...ICON_ONLY}
        aria-label={`Renommer ${name}`}
        dialog={(close) => <RenameDialog column={column} onClose={close} />}
      >
        <Pencil />
      </DialogButton>
      <FocusFallback>
        <ConfirmButton
          {...ICON_ONLY}
          aria-label={`Supprimer ${name}`}
          question={`Supprimer ${quote(name)}\u00a0?`}
          consequence="Ce que l’équipe y a coché ou noté sera effacé, pour tous les participants."
          confirmLabel="Supprimer"
          onConfirm={() => remove({ variables: { id } })}
        >
          <Trash2 />
        </ConfirmButton>
      </FocusFallback>
    </Flex>
  );
}

const schema = z.object({ name: requiredText });

function RenameDialog({ column, onClose }: { column: TeamColumnFragment; onClose: () => void }): ReactNode {
  const [rename] = useRenameTeamColumnMutation({ ...MOVES_OTHERS, onCompleted: onClose });
  const form = useApiForm({
    schema,
    initialValues: { name: column.name },
    onSubmit: ({ name }) => rename({ variables: { id: column.id, name } }),
  });
  return (
    <FormDialog title="Renommer" form={form} submitLabel="Renommer" onClose={onClose}>
      <TextField control={form.control} name="name" label="Nom" required />
    </FormDialog>
  );
}
