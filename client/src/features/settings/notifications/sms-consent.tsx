import { Button, Link as TextLink } from '@chakra-ui/react';
import { MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAction } from '../../../shared/api/use-action';
import { FailureNotice } from '../../../shared/feedback/notice';
import { toast } from '../../../shared/feedback/toasts';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { Topic } from '../../../shared/layout/topic';
import { useSetSmsConsentMutation, type SmsConsentFragment } from './sms-consent.generated';

export function SmsConsent({
  account: { acceptsSms, isSmsAvailable },
}: {
  account: SmsConsentFragment;
}): ReactNode {
  const [setConsent] = useSetSmsConsentMutation();
  const toggle = useAction(async () => {
    await setConsent({ variables: { isGiven: !acceptsSms } });
    toast(acceptsSms ? 'Vous ne recevrez plus de SMS' : 'SMS acceptés');
  });
  // A consent can be withdrawn even after the site has stopped sending SMS.
  if (!isSmsAvailable && !acceptsSms) return null;
  return (
    <Topic
      icon={MessageSquareText}
      title="SMS"
      badge={
        acceptsSms ? (
          <StatusBadge label="Acceptés" color="green" />
        ) : (
          <StatusBadge label="Refusés" color="gray" />
        )
      }
      lead={
        <>
          Avec votre accord, la plateforme et les équipes de vos événements et de ceux de vos enfants peuvent
          vous écrire au numéro de{' '}
          <TextLink asChild variant="underline" display="inline">
            <Link to="/user/profile">votre profil</Link>
          </TextLink>
          .
        </>
      }
    >
      <FailureNotice failure={toggle.failure} />
      <Button variant="outline" alignSelf="start" loading={toggle.isRunning} onClick={toggle.run}>
        {acceptsSms ? 'Ne plus recevoir de SMS' : 'Accepter les SMS'}
      </Button>
    </Topic>
  );
}
