import { ListChecks, Mail, Send, UserCheck, UserX, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { FocusFallback } from '../../../shared/layout/focus-fallback';
import { addressOf } from '../contact';
import { TOOL } from '../looks';
import type { RowFragment } from '../table/table.generated';
import type { TeamColumnFragment } from '../team-columns/team-columns.generated';
import type { BulkProps } from './bulk';
import { CancelDialog } from './cancel-dialog';
import { FillDialog } from './fill-dialog';
import { InviteDialog } from './invite-dialog';
import { SeatDialog } from './seat-dialog';
import { WriteDialog } from './write-dialog';

interface Props {
  eventId: string;
  teamColumns: TeamColumnFragment[];
  selected: RowFragment[];
}

type Action = [
  label: string,
  icon: LucideIcon,
  people: RowFragment[],
  Dialog: (props: DialogProps) => ReactNode,
];
type DialogProps = Omit<BulkProps, 'people'> & { people: RowFragment[]; teamColumns: TeamColumnFragment[] };

/** Each is offered for those in the selection to whom it applies. */
export function BulkActions({ eventId, teamColumns, selected }: Props): ReactNode {
  const live = selected.filter(({ status }) => status !== 'CANCELLED');
  const actions: Action[] = [
    ['Confirmer', UserCheck, live.filter(({ status }) => status !== 'CONFIRMED'), SeatDialog],
    ['Cocher ou remplir', ListChecks, teamColumns.length > 0 ? selected : [], FillDialog],
    ['Écrire', Mail, selected.some(addressOf) ? selected : [], WriteDialog],
    ['Inviter', Send, live.filter(({ isUnclaimed, user }) => isUnclaimed && user.email), InviteDialog],
    ['Désinscrire', UserX, live, CancelDialog],
  ];
  return actions
    .filter(([, , people]) => people.length > 0)
    .map(([label, Icon, people, Dialog]) => (
      <FocusFallback key={label}>
        <DialogButton
          {...TOOL}
          dialog={(close) => (
            <Dialog eventId={eventId} teamColumns={teamColumns} people={people} onClose={close} />
          )}
        >
          <Icon />
          {label}
        </DialogButton>
      </FocusFallback>
    ));
}
