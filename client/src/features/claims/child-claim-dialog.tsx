import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../shared/dialogs/form-dialog';
import { requiredDate } from '../../shared/forms/schema';
import { TextField } from '../../shared/forms/text-field';
import { useApiForm } from '../../shared/forms/use-api-form';
import type { ClaimCardFragment } from './claims.generated';
import type { ClaimAnswers } from './use-claim-answers';

const schema = z.object({ birthDate: z.optional(requiredDate) });

interface Props extends Pick<ClaimAnswers, 'accept'> {
  claim: ClaimCardFragment;
  onClose: () => void;
}

export function ChildClaimDialog({ claim: { name, hasBirthDate }, accept, onClose }: Props): ReactNode {
  const form = useApiForm({
    schema,
    initialValues: hasBirthDate ? {} : { birthDate: '' },
    onSubmit: ({ birthDate }) => accept({ asChild: true, birthDate }),
  });
  return (
    <FormDialog
      title={`${name} est votre enfant\u00a0?`}
      form={form}
      submitLabel="Confirmer"
      onClose={onClose}
    >
      <Text>
        Vous gérerez son inscription depuis votre compte, et vous autorisez sa participation en tant que
        responsable légal.
      </Text>
      {!hasBirthDate && (
        <TextField
          control={form.control}
          name="birthDate"
          type="date"
          label="Sa date de naissance"
          required
        />
      )}
    </FormDialog>
  );
}
