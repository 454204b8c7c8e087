import { Flex, Text } from '@chakra-ui/react';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { Notice } from '../../../shared/feedback/notice';
import { Topic } from '../../../shared/layout/topic';
import { ChangeEmailDialog } from './change-email-dialog';
import { ChangePasswordDialog } from './change-password-dialog';
import type { SignInDetailsFragment } from './sign-in-details.generated';

export function SignInDetails({ account }: { account: SignInDetailsFragment }): ReactNode {
  return (
    <Topic
      icon={KeyRound}
      title="Identifiants"
      lead={
        <>
          Vous vous connectez avec{' '}
          <Text as="strong" color="fg">
            {account.email}
          </Text>
          .
        </>
      }
    >
      {account.pendingEmail && (
        <Notice status="info" title="Changement d’adresse en attente">
          <Text overflowWrap="anywhere">
            Ouvrez le lien envoyé à {account.pendingEmail}. D’ici là, votre adresse actuelle reste valable.
          </Text>
        </Notice>
      )}
      <Flex gap="2" direction={{ base: 'column', sm: 'row' }}>
        <DialogButton variant="outline" dialog={(close) => <ChangePasswordDialog onClose={close} />}>
          Changer de mot de passe
        </DialogButton>
        <DialogButton variant="outline" dialog={(close) => <ChangeEmailDialog onClose={close} />}>
          Changer d’adresse e-mail
        </DialogButton>
      </Flex>
    </Topic>
  );
}
