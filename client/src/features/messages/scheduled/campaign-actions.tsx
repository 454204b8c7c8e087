import { Button, Flex } from '@chakra-ui/react';
import { Pause, Pencil, Play, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../../shared/api/use-action';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { FailureNotice } from '../../../shared/feedback/notice';
import { toast } from '../../../shared/feedback/toasts';
import { quote } from '../../../shared/format/text';
import { ButtonLink } from '../../../shared/layout/button-link';
import { QUIET } from '../../../shared/layout/quiet-button';
import { useCentreAddress } from '../use-centre-address';
import { CampaignDialog } from './campaign-dialog';
import {
  useDeleteCampaignMutation,
  useUpdateCampaignMutation,
  type CampaignCardFragment,
} from './campaigns.generated';
import { REFRESH_LISTS } from './refresh-lists';

const ACTION = { ...QUIET, px: '2' } as const;

export function CampaignActions({ campaign }: { campaign: CampaignCardFragment }): ReactNode {
  const { id, name, isPaused } = campaign;
  const { to } = useCentreAddress();
  const [update] = useUpdateCampaignMutation();
  const [remove] = useDeleteCampaignMutation({
    ...REFRESH_LISTS,
    onCompleted: () => toast('Campagne supprimée'),
  });
  const pause = useAction(() => update({ variables: { id, isPaused: true } }));

  return (
    <>
      <FailureNotice failure={pause.failure} />
      <Flex wrap="wrap" mx="-2" mb="-2" columnGap={{ md: '2' }}>
        <ButtonLink {...ACTION} colorPalette="accent" to={to({ view: 'compose', campaign: id })}>
          <Plus />
          Ajouter un message
        </ButtonLink>
        {isPaused ? (
          <ConfirmButton
            {...ACTION}
            question={`Reprendre ${quote(name)}\u00a0?`}
            consequence="Les messages dont l’heure vient de passer partent aussitôt. Ceux qui ont plus d’un jour de retard ne sont pas envoyés, et vous pourrez les reprogrammer."
            confirmLabel="Reprendre"
            onConfirm={() => update({ variables: { id, isPaused: false } })}
          >
            <Play />
            Reprendre
          </ConfirmButton>
        ) : (
          <Button {...ACTION} disabled={pause.isRunning} onClick={pause.run}>
            <Pause />
            Suspendre
          </Button>
        )}
        <DialogButton
          {...ACTION}
          dialog={(close) => (
            <CampaignDialog
              campaign={campaign}
              onSave={(input) => update({ variables: { id, ...input } })}
              onClose={close}
            />
          )}
        >
          <Pencil />
          Modifier
        </DialogButton>
        <ConfirmButton
          {...ACTION}
          question={`Supprimer ${quote(name)}\u00a0?`}
          consequence="Ses messages encore programmés seront annulés. Ceux qui sont partis restent dans l’historique."
          confirmLabel="Supprimer"
          onConfirm={() => remove({ variables: { id } })}
        >
          <Trash2 />
          Supprimer
        </ConfirmButton>
      </Flex>
    </>
  );
}
