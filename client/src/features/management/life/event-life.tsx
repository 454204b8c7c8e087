import { Archive, Ban, CopyPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { CancelEventDialog } from '../../../shared/dialogs/cancel-event-dialog';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { DownloadButton } from '../../../shared/download-button';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import type { TrashedEventFragment } from '../trash/trash.generated';
import { DeleteEvent } from './delete-event';
import { DuplicateDialog } from './duplicate-dialog';
import type { EventLifeFragment } from './event-life.generated';
import { EventStatus } from './event-status';
import { EventVisibility } from './event-visibility';
import { LifeRow } from './life-row';

interface Props {
  event: EventLifeFragment;
  onDeleted: (deleted: TrashedEventFragment) => void;
}

export function EventLife({ event, onDeleted }: Props): ReactNode {
  const { status, viewerCan } = event;
  if (!viewerCan.edit) return null;
  return (
    <Section title="Vie de l’événement">
      <Panel gap="0" py={{ base: '0', md: '0' }} divideY="1px">
        <EventVisibility event={event} />
        <EventStatus event={event} />
        {viewerCan.duplicate && (
          <LifeRow title="Duplication" text="Rejouez-le à une autre date, avec ses réglages et son histoire.">
            <DialogButton
              variant="outline"
              colorPalette="gray"
              dialog={(close) => <DuplicateDialog event={event} onClose={close} />}
            >
              <CopyPlus />
              Dupliquer l’événement
            </DialogButton>
          </LifeRow>
        )}
        {viewerCan.duplicate && (
          <LifeRow
            title="Archive"
            text="Ses réglages et toute son histoire en un fichier, à garder ou à rejouer sur un autre site Coulisses. Elle contient les secrets du jeu, mais aucun inscrit."
          >
            <DownloadButton path={`/downloads/events/${event.id}/archive`} colorPalette="gray">
              <Archive />
              Exporter l’archive
            </DownloadButton>
          </LifeRow>
        )}
        {status !== 'CANCELLED' && (
          <LifeRow title="Annulation" text="Ferme les inscriptions et prévient chaque personne inscrite.">
            <DialogButton
              variant="outline"
              dialog={(close) => <CancelEventDialog eventId={event.id} onClose={close} />}
            >
              <Ban />
              Annuler l’événement
            </DialogButton>
          </LifeRow>
        )}
        {viewerCan.own && <DeleteEvent event={event} onDeleted={onDeleted} />}
      </Panel>
    </Section>
  );
}
