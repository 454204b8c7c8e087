import { Button, Flex, Text } from '@chakra-ui/react';
import { ShieldCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { count } from '../../../shared/format/text';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { Topic } from '../../../shared/layout/topic';
import { DisableDialog, EnableDialog, RenewDialog } from './second-factor-dialogs';
import type { SecondFactorFragment } from './second-factor.generated';

export function SecondFactor({ account }: { account: SecondFactorFragment }): ReactNode {
  const { hasSecondFactor, needsSecondFactor, recoveryCodesLeft } = account;
  // Kept here: the recovery codes must outlive the button that led to them.
  const [dialog, setDialog] = useState<'enable' | 'renew' | 'disable'>();
  const close = (): void => setDialog(undefined);

  return (
    <Topic
      icon={ShieldCheck}
      title="Double authentification"
      badge={
        <StatusBadge
          label={hasSecondFactor ? 'Activée' : 'Désactivée'}
          color={hasSecondFactor ? 'green' : 'gray'}
        />
      }
      lead="À la connexion, un code donné par votre téléphone s’ajoute à votre mot de passe."
    >
      {hasSecondFactor && (
        <Text textStyle="sm">Il vous reste {count(recoveryCodesLeft, 'code')} de secours.</Text>
      )}
      <Flex gap="2" direction={{ base: 'column', sm: 'row' }}>
        <Button
          variant="outline"
          aria-haspopup="dialog"
          onClick={() => setDialog(hasSecondFactor ? 'renew' : 'enable')}
        >
          {hasSecondFactor ? 'Renouveler les codes de secours' : 'Activer la double authentification'}
        </Button>
        {hasSecondFactor && (
          <Button
            variant="outline"
            colorPalette="gray"
            aria-haspopup="dialog"
            onClick={() => setDialog('disable')}
          >
            Désactiver
          </Button>
        )}
      </Flex>
      {dialog === 'enable' && <EnableDialog onClose={close} />}
      {dialog === 'renew' && <RenewDialog onClose={close} />}
      {dialog === 'disable' && <DisableDialog isRequired={needsSecondFactor} onClose={close} />}
    </Topic>
  );
}
