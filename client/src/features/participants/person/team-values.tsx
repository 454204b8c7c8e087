import { Box, Flex, Text } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { toFailure } from '../../../shared/api/failure';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { FailureNotice } from '../../../shared/feedback/notice';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import { ICON_ONLY } from '../looks';
import { MOVES_OTHERS } from '../moves-others';
import { CheckBox } from '../../../shared/forms/check-box';
import { useSetTeamValuesMutation, type TeamColumnFragment } from '../team-columns/team-columns.generated';
import { valueOf } from '../team-columns/value-of';
import type { ParticipantPageFragment } from './person.generated';

interface RowProps {
  column: TeamColumnFragment;
  registration: ParticipantPageFragment;
}

export function TeamValues({
  teamColumns,
  registration,
}: {
  teamColumns: TeamColumnFragment[];
  registration: ParticipantPageFragment;
}): ReactNode {
  return (
    <Section title="Suivi de l’équipe">
      <Panel as="ul" gap="0" py={{ base: '1', md: '1' }} textStyle="sm">
        {teamColumns.map((column) => (
          <ValueRow key={column.id} column={column} registration={registration} />
        ))}
      </Panel>
    </Section>
  );
}

function ValueRow({ column, registration }: RowProps): ReactNode {
  const { isTicked, text } = valueOf(registration, column.id);
  const [setValues, { loading, error }] = useSetTeamValuesMutation(MOVES_OTHERS);
  const [asked, setAsked] = useState(isTicked);

  function tick(next: boolean): void {
    setAsked(next);
    // A failure comes back through `error`.
    setValues({ variables: { columnId: column.id, ids: [registration.id], isTicked: next } }).catch(
      () => undefined,
    );
  }

  const wording = (
    <Box as="span" minW="0">
      <Text as="span" fontWeight="semibold">
        {column.name}
      </Text>
      {text && `\u00a0: ${text}`}
    </Box>
  );
  return (
    <Box as="li" py="1" _notLast={{ borderBottomWidth: '1px' }}>
      <Flex align="center" justify="space-between" css={{ '& label': { flex: '1', ms: '-2.5' } }}>
        {column.isRequirement ? (
          <CheckBox checked={loading ? asked : isTicked} onChange={({ target }) => tick(target.checked)}>
            {wording}
          </CheckBox>
        ) : (
          wording
        )}
        <DialogButton
          {...ICON_ONLY}
          aria-label={`Remplir\u00a0: ${column.name}`}
          title="Remplir"
          dialog={(close) => <TextDialog column={column} registration={registration} onClose={close} />}
        >
          <Pencil />
        </DialogButton>
      </Flex>
      <FailureNotice failure={error && toFailure(error)} />
    </Box>
  );
}

const schema = z.object({ text: z.string() });

function TextDialog({ column, registration, onClose }: RowProps & { onClose: () => void }): ReactNode {
  const [setValues] = useSetTeamValuesMutation({ ...MOVES_OTHERS, onCompleted: onClose });
  const form = useApiForm({
    schema,
    initialValues: { text: valueOf(registration, column.id).text },
    onSubmit: ({ text }) => setValues({ variables: { columnId: column.id, ids: [registration.id], text } }),
  });
  return (
    <FormDialog title={column.name} form={form} submitLabel="Sauvegarder" onClose={onClose}>
      <TextField
        control={form.control}
        name="text"
        label={column.isRequirement ? 'Précision' : 'Texte'}
        hint="Pour l’équipe seulement."
      />
    </FormDialog>
  );
}
