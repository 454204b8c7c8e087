import { Flex } from '@chakra-ui/react';
import { Construction } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { quote } from '../../../shared/format/text';
import { Detail, Details } from '../../../shared/layout/details';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { Topic } from '../../../shared/layout/topic';
import { PasswordDialog } from '../../../shared/dialogs/password-dialog';
import { MaintenanceDialog } from './maintenance-dialog';
import type { SiteSettingsFragment } from './site-settings.generated';
import { useUpdateSite } from './use-update-site';

export function Maintenance({ site }: { site: SiteSettingsFragment }): ReactNode {
  const updateSite = useUpdateSite();
  const notice = site.maintenanceNotice;
  return (
    <Topic
      icon={Construction}
      title="Mode maintenance"
      badge={<StatusBadge label={notice ? 'Activé' : 'Désactivé'} color={notice ? 'yellow' : 'gray'} />}
      lead="Il ferme le site et son API à tout le monde, sauf aux administrateurs."
    >
      {notice && (
        <Details>
          <Detail label="Ce que lisent les visiteurs">{quote(notice)}</Detail>
        </Details>
      )}
      <Flex gap="2" wrap="wrap">
        {notice && (
          <DialogButton
            dialog={(close) => (
              <PasswordDialog
                title="Rouvrir le site"
                consequence="Tout le monde y aura de nouveau accès."
                submitLabel="Rouvrir le site"
                onSubmit={({ password }) =>
                  updateSite({ input: { isUnderMaintenance: false }, password }, 'Le site est rouvert')
                }
                onClose={close}
              />
            )}
          >
            Rouvrir le site
          </DialogButton>
        )}
        <DialogButton variant="outline" dialog={(close) => <MaintenanceDialog site={site} onClose={close} />}>
          {notice ? 'Modifier le message' : 'Activer la maintenance'}
        </DialogButton>
      </Flex>
    </Topic>
  );
}
