import { Stack, Text } from '@chakra-ui/react';
import { Plus, SquareTerminal, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { toast } from '../../../shared/feedback/toasts';
import { formatRelative } from '../../../shared/format/dates';
import { formatDeviceDay } from '../../../shared/format/device-day';
import { quote } from '../../../shared/format/text';
import { ButtonLink } from '../../../shared/layout/button-link';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { Topic } from '../../../shared/layout/topic';
import { AccessRow } from '../access-row';
import { useRevokeApiTokenMutation, type ApiTokensFragment } from './api-tokens.generated';
import { NewTokenDialog } from './new-token-dialog';

export function ApiTokens({ account: { apiTokens } }: { account: ApiTokensFragment }): ReactNode {
  const [revoke] = useRevokeApiTokenMutation({ onCompleted: () => toast('Jeton révoqué') });
  return (
    <Topic
      icon={SquareTerminal}
      title="Jetons d’API"
      lead="Un jeton permet à un script d’interroger Coulisses en votre nom, sans votre mot de passe."
    >
      {apiTokens.length === 0 ? (
        <Text textStyle="sm">Vous n’avez aucun jeton. Créez-en un pour chacun de vos scripts.</Text>
      ) : (
        <ul>
          {apiTokens.map(({ id, name, canWrite, expiresAt, lastUsedAt }) => (
            <AccessRow
              key={id}
              name={name}
              badge={
                <StatusBadge
                  label={canWrite ? 'Lecture et écriture' : 'Lecture seule'}
                  color={canWrite ? 'yellow' : 'gray'}
                />
              }
              facts={[
                `Expire le ${formatDeviceDay(expiresAt)}`,
                lastUsedAt ? `Utilisé ${formatRelative(lastUsedAt)}` : 'Jamais utilisé',
              ]}
              action={
                <ConfirmButton
                  aria-label={`Révoquer ${name}`}
                  title="Révoquer"
                  variant="ghost"
                  px="0"
                  question="Révoquer ce jeton&nbsp;?"
                  consequence={`Les scripts qui utilisent ${quote(name)} cesseront aussitôt de fonctionner.`}
                  confirmLabel="Révoquer"
                  onConfirm={() => revoke({ variables: { id } })}
                >
                  <Trash2 />
                </ConfirmButton>
              }
            />
          ))}
        </ul>
      )}
      <Stack direction={{ base: 'column', sm: 'row' }} wrap="wrap">
        <DialogButton dialog={(close) => <NewTokenDialog onClose={close} />}>
          <Plus />
          Créer un jeton
        </DialogButton>
        <ButtonLink to="/user/playground" variant="outline">
          <SquareTerminal />
          Ouvrir l’explorateur d’API
        </ButtonLink>
      </Stack>
    </Topic>
  );
}
