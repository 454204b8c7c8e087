import { Flex } from '@chakra-ui/react';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { ReasonDialog } from '../../../shared/admin/reason-dialog';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { ButtonLink } from '../../../shared/layout/button-link';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { Topic } from '../../../shared/layout/topic';
import { useUpdateSite } from './use-update-site';

const REQUIRE = {
  action: 'Rendre obligatoire',
  title: 'Exiger la double authentification',
  consequence:
    'Dès maintenant, un administrateur qui ne l’a pas activée n’aura que les droits d’un joueur, jusqu’à ce qu’il l’active.',
  success: 'La double authentification est obligatoire',
};

const RELAX = {
  action: 'Rendre facultative',
  title: 'Ne plus exiger la double authentification',
  consequence: 'Un mot de passe suffira pour administrer le site.',
  success: 'La double authentification est facultative',
};

export function SecondFactorRule({ isRequired }: { isRequired: boolean }): ReactNode {
  const updateSite = useUpdateSite();
  const { action, title, consequence, success } = isRequired ? RELAX : REQUIRE;
  const input = { adminsNeedSecondFactor: !isRequired };
  return (
    <Topic
      icon={ShieldCheck}
      title="Double authentification"
      badge={
        <StatusBadge
          label={isRequired ? 'Obligatoire' : 'Facultative'}
          color={isRequired ? 'green' : 'gray'}
        />
      }
      lead="Vous pouvez l’exiger de tous les administrateurs, une fois la vôtre activée."
    >
      <Flex gap="2" wrap="wrap">
        <DialogButton
          variant="outline"
          dialog={(close) => (
            <ReasonDialog
              title={title}
              submitLabel={action}
              hint=""
              isCritical
              onSubmit={(proof) => updateSite({ input, ...proof }, success)}
              onClose={close}
            >
              {consequence}
            </ReasonDialog>
          )}
        >
          {action}
        </DialogButton>
        {!isRequired && (
          <ButtonLink to="/user/settings?tab=security" variant="ghost" px="3">
            Voir la mienne
          </ButtonLink>
        )}
      </Flex>
    </Topic>
  );
}
