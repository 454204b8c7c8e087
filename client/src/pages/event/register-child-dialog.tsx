import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ChildPicker } from '../../features/children/child-picker';
import JoinForm from '../../features/registration/join-form';
import { JoiningTerms } from '../../features/registration/joining-terms';
import { Modal } from '../../shared/dialogs/modal';
import { toast } from '../../shared/feedback/toasts';
import { Advisory } from '../../shared/layout/advisory';
import type { EventScreenFragment } from './event-screen.generated';

interface Props {
  event: EventScreenFragment;
  onClose: () => void;
}

export default function RegisterChildDialog({ event, onClose }: Props): ReactNode {
  return (
    <Modal kind="form" title="Inscrire mon enfant" onDismiss={onClose}>
      <ChildPicker excludedIds={event.childRegistrations.map(({ user }) => user.id)}>
        {(child) => (
          <>
            <Advisory minimumAge={event.minimumAge} contentWarnings={event.contentWarnings} />
            <Text textStyle="sm">
              En inscrivant {child.firstName}, vous autorisez sa participation en tant que responsable légal.
            </Text>
            <JoiningTerms event={event} />
            <JoinForm
              event={event}
              child={child}
              onJoined={() => {
                toast(`Inscription enregistrée pour ${child.firstName}`);
                onClose();
              }}
            />
          </>
        )}
      </ChildPicker>
    </Modal>
  );
}
