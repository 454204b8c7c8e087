import { Flex, Icon } from '@chakra-ui/react';
import { ShieldPlus, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { GrantDialog } from './grant-dialog';
import { TeamPlaceDialog } from './team-place-dialog';

export function GrantButtons({ userId }: { userId?: string }): ReactNode {
  return (
    <Flex gap="2" wrap="wrap">
      <DialogButton variant="outline" dialog={(close) => <GrantDialog userId={userId} onClose={close} />}>
        <Icon as={ShieldPlus} hideBelow="sm" />
        Attribuer un rôle
      </DialogButton>
      <DialogButton variant="outline" dialog={(close) => <TeamPlaceDialog userId={userId} onClose={close} />}>
        <Icon as={UsersRound} hideBelow="sm" />
        Ajouter à une équipe
      </DialogButton>
    </Flex>
  );
}
