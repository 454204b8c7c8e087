import { useState, type ReactNode } from 'react';
import { ReasonDialog } from '../../shared/admin/reason-dialog';
import { REFRESH_SCREEN } from '../../shared/admin/refresh';
import { forgetEvent } from '../../shared/api/forget-event';
import type { Moderation } from '../../shared/api/schema.generated';
import { toast } from '../../shared/feedback/toasts';
import { quote } from '../../shared/format/text';
import { DECISIONS } from './decisions';
import { useModerateEventMutation, type ModeratedEventCardFragment } from './moderation.generated';

interface Props {
  event: ModeratedEventCardFragment;
  decision: Moderation;
  onClose: () => void;
}

export function DecisionDialog({ event: { id, title }, onClose, ...props }: Props): ReactNode {
  // Read once: a refresh behind the dialog must not change what it does.
  const [decision] = useState(props.decision);
  const [moderate] = useModerateEventMutation({
    ...REFRESH_SCREEN,
    update: (cache) => forgetEvent(cache, id),
  });
  const { verb, consequence, readers, done } = DECISIONS[decision];
  return (
    <ReasonDialog
      title={`${verb} cet événement`}
      submitLabel={`${verb} l’événement`}
      hint={readers}
      onClose={onClose}
      onSubmit={async ({ reason }) => {
        await moderate({ variables: { id, decision, reason } });
        toast(done);
      }}
    >
      <strong>{quote(title)}</strong> {consequence}
    </ReasonDialog>
  );
}
