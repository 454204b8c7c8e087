import { Button } from '@chakra-ui/react';
import { Trash2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { FailureNotice } from '../../../shared/feedback/notice';
import { formatDeviceDay } from '../../../shared/format/device-day';
import { quote } from '../../../shared/format/text';
import { ButtonLink } from '../../../shared/layout/button-link';
import { PageTitle } from '../../../shared/layout/page-title';
import type { TrashedEventFragment } from './trash.generated';
import { useRestore } from './use-restore';

// The button that had the focus went with the event.
const takeFocus = (button: HTMLElement | null): void => button?.focus();

interface Props {
  event: TrashedEventFragment;
  onRestored: () => void;
}

export function JustDeleted({ event, onRestored }: Props): ReactNode {
  const restore = useRestore(event.id, onRestored);
  const title = event.isArchived ? 'Événement archivé' : 'Événement supprimé';
  const fate = event.isArchived
    ? 'a reçu des paiements\u00a0: il est conservé 10\u00a0ans, et se restaure depuis la corbeille'
    : 'reste dans la corbeille';
  return (
    <EmptyState
      icon={Trash2}
      titleAs="h1"
      title={title}
      description={`${quote(event.title)} ${fate} jusqu’au ${formatDeviceDay(event.restorableUntil)}.`}
    >
      <PageTitle>{title}</PageTitle>
      <FailureNotice failure={restore.failure} />
      <Button ref={takeFocus} loading={restore.isRunning} loadingText="Restauration…" onClick={restore.run}>
        <Undo2 />
        Annuler la suppression
      </Button>
      <ButtonLink to="/user/events" variant="outline">
        Voir mes événements
      </ButtonLink>
    </EmptyState>
  );
}
