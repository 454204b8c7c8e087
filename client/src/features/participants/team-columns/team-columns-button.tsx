import { Stack, Text, type ButtonProps } from '@chakra-ui/react';
import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { Modal } from '../../../shared/dialogs/modal';
import { NewColumnForm } from './new-column-form';
import { TeamColumnRow } from './team-column-row';
import type { TeamColumnFragment } from './team-columns.generated';

interface Props extends ButtonProps {
  eventId: string;
  teamColumns: TeamColumnFragment[];
}

export function TeamColumnsButton({ eventId, teamColumns, ...look }: Props): ReactNode {
  const dialog = (close: () => void): ReactNode => (
    <Modal title="Suivi de l’équipe" kind="form" onDismiss={close}>
      <Stack gap="5" tabIndex={-1} outline="none">
        <Text textStyle="sm" color="fg.muted">
          Notez ce qu’il vous faut pour chaque personne. Un joueur voit le nom des prérequis qui lui manquent,
          et rien d’autre.
        </Text>
        {teamColumns.length > 0 && (
          <ul aria-label="Prérequis et colonnes">
            {teamColumns.map((column) => (
              <TeamColumnRow key={column.id} column={column} />
            ))}
          </ul>
        )}
        <NewColumnForm eventId={eventId} taken={teamColumns.map(({ name }) => name)} />
      </Stack>
    </Modal>
  );
  return (
    <DialogButton {...look} dialog={dialog}>
      <ListChecks />
      <span>
        Suivi
        <Text as="span" smDown={{ srOnly: true }}>
          {' '}
          de l’équipe
        </Text>
      </span>
    </DialogButton>
  );
}
