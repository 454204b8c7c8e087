import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { forgetEvent } from '../../shared/api/forget-event';
import { ConfirmButton } from '../../shared/dialogs/confirm-button';
import { toast } from '../../shared/feedback/toasts';
import { useLeaveTeamMutation } from './team.generated';

export function LeaveButton({ eventId, memberId }: { eventId: string; memberId: string }): ReactNode {
  const navigate = useNavigate();
  const [leaveTeam, { client }] = useLeaveTeamMutation();

  async function leave(): Promise<void> {
    await leaveTeam({ variables: { id: memberId } });
    forgetEvent(client.cache, eventId);
    toast('Vous avez quitté l’équipe');
    await navigate('/user/events');
  }

  return (
    <ConfirmButton
      variant="ghost"
      question="Quitter l’équipe&nbsp;?"
      consequence="Vous perdrez l’accès à la gestion et aux secrets de l’histoire. Il faudra une nouvelle invitation pour revenir."
      confirmLabel="Quitter l’équipe"
      onConfirm={leave}
    >
      Quitter l’équipe
    </ConfirmButton>
  );
}
