import { Box, Button, Flex, Text } from '@chakra-ui/react';
import { Camera } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { uploadFile } from '../../shared/api/upload-file';
import { useAction } from '../../shared/api/use-action';
import { ConfirmButton } from '../../shared/dialogs/confirm-button';
import { FailureNotice } from '../../shared/feedback/notice';
import { toast } from '../../shared/feedback/toasts';
import { Panel } from '../../shared/layout/panel';
import { UserAvatar } from '../../shared/people/user-avatar';
import {
  useMyAvatarLazyQuery,
  useRemoveAvatarMutation,
  type AvatarEditorFragment,
} from './avatar-editor.generated';

export function AvatarEditor({ user }: { user: AvatarEditorFragment }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [reloadAvatar] = useMyAvatarLazyQuery({ fetchPolicy: 'network-only' });
  const [removeAvatar] = useRemoveAvatarMutation({ onCompleted: () => toast('Photo retirée') });
  const upload = useAction(async () => {
    const file = picker.current?.files?.[0];
    if (!picker.current || !file) return;
    // Otherwise, picking the same file again after a failure would do nothing.
    picker.current.value = '';
    await uploadFile('/uploads/avatar', file);
    await reloadAvatar().retain();
    toast('Photo enregistrée');
  });

  return (
    <Panel>
      <Flex gap="4" align="center">
        <UserAvatar user={user} size="20" />
        <Box minW="0">
          <Text fontFamily="heading" fontWeight="semibold" textStyle="xl">
            {user.displayName}
          </Text>
          <Text textStyle="sm" color="fg.muted">
            {user.email}
          </Text>
        </Box>
      </Flex>
      <Flex gap="2" wrap="wrap">
        <input ref={picker} hidden type="file" accept="image/*" onChange={upload.run} />
        <Button
          variant="outline"
          loading={upload.isRunning}
          loadingText="Envoi…"
          onClick={() => picker.current?.click()}
        >
          <Camera />
          {user.avatarUrl ? 'Changer de photo' : 'Ajouter une photo'}
        </Button>
        {user.avatarUrl && (
          <ConfirmButton
            aria-label="Retirer ma photo"
            variant="ghost"
            colorPalette="gray"
            question="Retirer votre photo&nbsp;?"
            consequence="Elle sera effacée, et vos initiales la remplaceront."
            confirmLabel="Retirer"
            onConfirm={() => removeAvatar()}
          >
            Retirer
          </ConfirmButton>
        )}
      </Flex>
      <FailureNotice failure={upload.failure} />
      <Text textStyle="sm" color="fg.muted">
        Une image de 10&nbsp;Mo au plus. Le lieu et la date de la prise de vue en sont effacés.
      </Text>
    </Panel>
  );
}
