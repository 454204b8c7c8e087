import { Button, Center, Flex, Stack } from '@chakra-ui/react';
import { Drama, ImagePlus } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useController, type Control } from 'react-hook-form';
import { useAction } from '../../../../shared/api/use-action';
import { ConfirmButton } from '../../../../shared/dialogs/confirm-button';
import { FailureNotice } from '../../../../shared/feedback/notice';
import { QUIET } from '../../../../shared/layout/quiet-button';
import { Portrait } from '../../../../shared/story-text/portrait';
import { PICTURE_TYPES, uploadPicture } from '../../editor/upload-picture';
import type { CharacterInput, CharacterValues } from './character-values';

interface Props {
  control: Control<CharacterValues, unknown, CharacterInput>;
  eventId: string;
  name: string;
}

export function PortraitField({ control, eventId, name }: Props): ReactNode {
  const { value, onChange } = useController({ control, name: 'portraitId' }).field;
  const picker = useRef<HTMLInputElement>(null);
  const upload = useAction(async () => {
    const file = picker.current?.files?.[0];
    // Emptied, so that the same file can be chosen again.
    if (picker.current) picker.current.value = '';
    if (file) onChange(await uploadPicture(eventId, file));
  });
  return (
    <>
      <Flex gap="4" align="center">
        {value ? (
          <Portrait id={value} name={name} size="24" />
        ) : (
          <Center boxSize="24" flexShrink="0" rounded="l2" bg="bg.muted" color="fg.muted">
            <Drama size={32} />
          </Center>
        )}
        <Stack gap="1" align="start" minW="0">
          <input
            ref={picker}
            type="file"
            accept={PICTURE_TYPES}
            aria-label="Portrait"
            hidden
            onChange={upload.run}
          />
          <Button
            variant="outline"
            colorPalette="gray"
            px="3"
            loading={upload.isRunning}
            loadingText="Envoi…"
            onClick={() => picker.current?.click()}
          >
            <ImagePlus />
            {value ? 'Changer le portrait' : 'Ajouter un portrait'}
          </Button>
          {value && (
            <ConfirmButton
              {...QUIET}
              question="Retirer le portrait&nbsp;?"
              consequence="Pour le remettre, il faudra envoyer l’image de nouveau."
              confirmLabel="Retirer"
              onConfirm={() => onChange('')}
            >
              Retirer le portrait
            </ConfirmButton>
          )}
        </Stack>
      </Flex>
      <FailureNotice failure={upload.failure} />
    </>
  );
}
