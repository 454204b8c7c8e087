import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { REFRESH_SCREEN } from '../../../shared/admin/refresh';
import type { SheetFinding } from '../../../shared/api/schema.generated';
import { UNCACHED } from '../../../shared/api/uncached';
import { useAction } from '../../../shared/api/use-action';
import { CopyButton } from '../../../shared/copy-button';
import { Modal } from '../../../shared/dialogs/modal';
import { FailureNotice, Notice } from '../../../shared/feedback/notice';
import { QueryResult } from '../../../shared/feedback/query-result';
import { toast } from '../../../shared/feedback/toasts';
import { ButtonLink } from '../../../shared/layout/button-link';
import {
  useResendClaimMutation,
  useResendSheetLinkMutation,
  useSheetCheckQuery,
  type SheetVerdictFragment,
  type UserProfileFragment,
} from './profile.generated';

interface Props {
  person: UserProfileFragment;
  registrationId: string;
  event: { id: string; title: string };
  onClose: () => void;
}

const IN_TEAM_HANDS: SheetFinding[] = ['NOT_CAST', 'NOT_PUBLISHED', 'TEASER_ONLY'];

function Remedies({
  person,
  registrationId,
  event,
  onClose,
  verdict: { finding, path },
}: Props & { verdict: SheetVerdictFragment }): ReactNode {
  const [resendLink] = useResendSheetLinkMutation(REFRESH_SCREEN);
  const [resendClaim] = useResendClaimMutation(REFRESH_SCREEN);
  const isUnclaimed = finding === 'UNCLAIMED';
  const resend = useAction(async () => {
    await (isUnclaimed
      ? resendClaim({ variables: { eventId: event.id, registrationId } })
      : resendLink({ variables: { registrationId } }));
    toast('Lien renvoyé');
    onClose();
  });
  return (
    <>
      <FailureNotice failure={resend.failure} />
      <Flex gap="2" wrap="wrap" direction={{ base: 'column', sm: 'row' }}>
        {(finding === 'NO_SEAT' || finding === 'NO_ADDRESS') && (
          <ButtonLink to={`/events/${event.id}/manage/participants/${registrationId}`}>
            Ouvrir l’inscription
          </ButtonLink>
        )}
        {IN_TEAM_HANDS.includes(finding) && (
          <ButtonLink to={`/events/${event.id}/characters?tab=sheets`}>Ouvrir les fiches du jeu</ButtonLink>
        )}
        {(isUnclaimed || (path && person.viewerCan.edit && finding !== 'NO_MAIL_SERVER')) && (
          <Button loading={resend.isRunning} onClick={resend.run}>
            <Send />
            {isUnclaimed ? 'Renvoyer l’invitation' : 'Renvoyer le lien'}
          </Button>
        )}
        {path && <CopyButton text={location.origin + path}>Copier le lien</CopyButton>}
      </Flex>
    </>
  );
}

/** Answers « je n’ai pas reçu ma fiche ». */
export function SheetCheckDialog(props: Props): ReactNode {
  const { person, registrationId, event, onClose } = props;
  const query = useSheetCheckQuery({ variables: { registrationId }, ...UNCACHED });
  return (
    <Modal title={'Où en est sa fiche\u00a0?'} kind="form" onDismiss={onClose}>
      <Stack gap="4">
        <Text color="fg.muted">
          {person.user.displayName}&nbsp;· {event.title}
        </Text>
        <QueryResult query={query}>
          {({ sheetCheck: verdict }) => (
            <>
              <Notice status={verdict.finding === 'READ' ? 'success' : 'info'} title={verdict.explanation} />
              <Remedies {...props} verdict={verdict} />
            </>
          )}
        </QueryResult>
      </Stack>
    </Modal>
  );
}
