import { Stack } from '@chakra-ui/react';
import { Bell, EyeOff, Lock, SquareTerminal, SunMoon } from 'lucide-react';
import type { ReactNode } from 'react';
import { CalendarFeed } from '../../features/settings/calendar/calendar-feed';
import { MailTopics } from '../../features/settings/notifications/mail-topics';
import { SmsConsent } from '../../features/settings/notifications/sms-consent';
import { CloseAccount } from '../../features/settings/privacy/close-account';
import { DataExport } from '../../features/settings/privacy/data-export';
import { SecondFactor } from '../../features/settings/second-factor/second-factor';
import { Sessions } from '../../features/settings/security/sessions';
import { SignInDetails } from '../../features/settings/security/sign-in-details';
import { ThemeChoice } from '../../features/settings/theme/theme-choice';
import { ApiTokens } from '../../features/settings/tokens/api-tokens';
import { Notice } from '../../shared/feedback/notice';
import { UrlTabs } from '../../shared/layout/url-tabs';
import type { SettingsPageQuery } from './settings-page.generated';

export function SettingsTabs({ account }: SettingsPageQuery): ReactNode {
  const areRightsWithheld = account.needsSecondFactor && !account.hasSecondFactor;
  const security = (
    <Stack gap="5">
      <SignInDetails account={account} />
      <SecondFactor account={account} />
      <Sessions account={account} />
    </Stack>
  );
  const notifications = (
    <Stack gap="5">
      <MailTopics account={account} />
      <SmsConsent account={account} />
      <CalendarFeed account={account} />
    </Stack>
  );
  const privacy = (
    <Stack gap="5">
      <DataExport />
      <CloseAccount />
    </Stack>
  );

  return (
    <>
      {areRightsWithheld && (
        <Notice status="warning" title="Vos droits d’administration sont suspendus.">
          Ce site exige la double authentification de ses administrateurs. Activez-la dans l’onglet Sécurité
          pour les retrouver.
        </Notice>
      )}
      <UrlTabs
        label="Rubriques des paramètres"
        tabs={[
          { id: 'security', label: 'Sécurité', icon: Lock, content: security },
          { id: 'notifications', label: 'Notifications', icon: Bell, content: notifications },
          { id: 'theme', label: 'Thème', icon: SunMoon, content: <ThemeChoice /> },
          { id: 'privacy', label: 'Vie privée', icon: EyeOff, content: privacy },
          { id: 'tokens', label: 'API', icon: SquareTerminal, content: <ApiTokens account={account} /> },
        ]}
      />
    </>
  );
}
