import { useState, type ReactNode } from 'react';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { describeRegistration } from '../../../shared/registration-status';
import { marksOf } from '../marks';
import { PersonLink } from '../person-link';
import { valueOf } from '../team-columns/value-of';
import { CheckBox } from '../../../shared/forms/check-box';
import { FocusFallback } from '../../../shared/layout/focus-fallback';
import type { Column } from './column';
import type { RowFragment } from './table.generated';
import type { Tick } from './use-rows';
import type { Select } from './use-selection';
import type { View } from './use-view';

/** The same for every row, and stable, so that a row renders again only when it changes. */
interface Sheet {
  eventId: string;
  columns: Column[];
  tick: Tick;
  /** Absent for those who can do nothing with a selection. */
  select?: Select;
}

export interface RowsProps {
  sheet: Sheet;
  view: View;
  selection: ReadonlySet<string>;
}

export interface RowProps {
  sheet: Sheet;
  row: RowFragment;
  isSelected: boolean;
}

export function RowSelector({ sheet: { select }, row, isSelected }: RowProps): ReactNode {
  return (
    select && (
      <CheckBox
        aria-label={`Sélectionner ${row.user.displayName}`}
        checked={isSelected}
        onChange={({ target }) => select([row.id], target.checked)}
      />
    )
  );
}

export function RowName({ sheet, row }: RowProps): ReactNode {
  return (
    <PersonLink eventId={sheet.eventId} registrationId={row.id} className="name">
      <strong>{row.user.displayName}</strong> <small>{marksOf(row).join(' · ')}</small>
    </PersonLink>
  );
}

export function RowStatus({ row }: { row: RowFragment }): ReactNode {
  return <StatusBadge {...describeRegistration(row)} />;
}

interface TickProps extends Omit<RowProps, 'isSelected'> {
  columnId: string;
  label: string;
  children: ReactNode;
}

export function RequirementBox({ sheet, row, columnId, label, children }: TickProps): ReactNode {
  const [asked, setAsked] = useState<boolean>();

  async function change(isTicked: boolean): Promise<void> {
    setAsked(isTicked);
    await sheet.tick({ id: row.id, columnId, isTicked });
    setAsked((latest) => (latest === isTicked ? undefined : latest));
  }

  return (
    <FocusFallback>
      <CheckBox
        aria-label={`${label}\u00a0: ${row.user.displayName}`}
        checked={asked ?? valueOf(row, columnId).isTicked}
        onChange={({ target }) => void change(target.checked)}
      >
        {children}
      </CheckBox>
    </FocusFallback>
  );
}
