import { Button, Flex, Icon, Stack, Text } from '@chakra-ui/react';
import { CloudCheck, CloudOff, CloudUpload, TriangleAlert, type LucideIcon } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { useLeaveWarning } from '../../../shared/forms/use-leave-warning';
import { ButtonLink } from '../../../shared/layout/button-link';
import { useEventId } from '../../../shared/url/use-event-id';
import { ConflictDialog } from './conflict-dialog';
import type { SaveState } from './create-autosaver';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import type { AutosavedForm } from './use-autosave';

function describe(
  state: SaveState,
  form: AutosavedForm,
): { icon: LucideIcon; text: string; isTrouble?: boolean } {
  const { conflicts, errors, failure, isUnsaved, isKeptLocally } = state;
  const trouble = (text: string, icon = TriangleAlert) => ({ icon, text, isTrouble: true }) as const;
  const fate = isKeptLocally ? 'Votre texte est gardé sur cet appareil' : 'Gardez cette page ouverte';
  const [error] = Object.entries(errors);
  if (conflicts.length > 0) return trouble('Quelqu’un a modifié le même texte que vous.');
  if (failure?.code === 'NOT_FOUND')
    return trouble(
      `Quelqu’un a supprimé cet élément. ${fate}\u00a0: restaurez l’élément pour l’enregistrer.`,
    );
  if (failure?.code) return trouble(`Non enregistré. ${failure.message.replace(/[^.!?…]$/, '$&.')} ${fate}.`);
  if (failure) return trouble(`Hors ligne. ${fate} jusqu’au retour du réseau.`, CloudOff);
  if (error) return trouble(`${form.labelOf(error[0]) ?? 'Un champ'}\u00a0: non enregistré. ${error[1]}`);
  return isUnsaved
    ? { icon: CloudUpload, text: 'Enregistrement…' }
    : { icon: CloudCheck, text: 'Enregistré' };
}

/** Where the saving of an autosaved form stands, and the way out of a conflict. */
export function SaveStatus({ form }: { form: AutosavedForm }): ReactNode {
  const { saver } = form;
  const state = useSyncExternalStore(saver.subscribe, saver.get);
  const { icon, text, isTrouble } = describe(state, form);
  const [conflict] = state.conflicts;
  const refusal = conflict ? undefined : state.failure?.code;
  const eventId = useEventId();
  useLeaveWarning({ isDirty: state.isUnsaved && !state.isKeptLocally, isSubmitting: false });
  return (
    <Stack direction="row" gap="2" align="center" wrap="wrap" minW="0" py="1">
      <Flex role="status" gap="2" align="center" color={isTrouble ? 'fg.error' : 'fg.muted'}>
        <Icon as={icon} boxSize="4.5" flexShrink="0" />
        <Text textStyle="sm" fontWeight={isTrouble ? 'medium' : undefined}>
          {text}
        </Text>
      </Flex>
      {conflict && (
        <DialogButton
          dialog={(close) => <ConflictDialog form={form} state={state} path={conflict} onClose={close} />}
        >
          Comparer les versions
        </DialogButton>
      )}
      {refusal === 'NOT_FOUND' && (
        <ButtonLink variant="outline" to={`/events/${eventId}/characters?tab=trash`}>
          Ouvrir la corbeille
        </ButtonLink>
      )}
      {refusal && refusal !== 'NOT_FOUND' && (
        <Button variant="outline" onClick={() => void saver.save()}>
          Réessayer
        </Button>
      )}
    </Stack>
  );
}
