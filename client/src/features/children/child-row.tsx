import { Box, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../shared/dialogs/confirm-button';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { toast } from '../../shared/feedback/toasts';
import { QUIET } from '../../shared/layout/quiet-button';
import { ChildDialog } from './child-dialog';
import { useRemoveChildMutation, type ChildFragment } from './children.generated';
import { describeBirth } from './describe-birth';

export function ChildRow({ child }: { child: ChildFragment }): ReactNode {
  const { id, displayName, photoConsentAt } = child;
  const [remove] = useRemoveChildMutation({
    update: (cache) => cache.evict({ id: cache.identify(child) }),
    onCompleted: () => toast('Enfant retiré'),
  });
  return (
    <Flex as="li" columnGap="3" align="center" wrap="wrap" py="2" borderTopWidth="1px">
      <Box flex="1 1 14rem" minW="0">
        <Text fontWeight="semibold">{displayName}</Text>
        <Text textStyle="sm" color="fg.muted">
          {describeBirth(child)} · Photos {photoConsentAt ? 'autorisées' : 'refusées'}
        </Text>
      </Box>
      <Flex ms="auto" me="-2">
        <DialogButton
          {...QUIET}
          aria-label={`Modifier\u00a0: ${displayName}`}
          dialog={(close) => <ChildDialog child={child} onClose={close} />}
        >
          Modifier
        </DialogButton>
        <ConfirmButton
          {...QUIET}
          aria-label={`Retirer\u00a0: ${displayName}`}
          question={`Retirer ${displayName}\u00a0?`}
          consequence="Ses données seront effacées définitivement, et ses inscriptions à venir annulées."
          confirmLabel="Retirer"
          onConfirm={() => remove({ variables: { id } })}
        >
          Retirer
        </ConfirmButton>
      </Flex>
    </Flex>
  );
}
