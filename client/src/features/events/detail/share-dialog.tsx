import { Button, Flex, Grid, Input, Stack } from '@chakra-ui/react';
import { ExternalLink, Mail, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { CopyButton } from '../../../shared/copy-button';
import { Modal } from '../../../shared/dialogs/modal';
import { Notice } from '../../../shared/feedback/notice';
import { summarize } from '../../../shared/format/summarize';
import type { ShareDialogFragment } from './share-dialog.generated';
import { shareLinks } from './share-links';

const WARNINGS = {
  PUBLIC: null,
  RESTRICTED: 'Cet événement est restreint\u00a0: il faudra se connecter pour ouvrir ce lien.',
  PRIVATE:
    'Cet événement est privé\u00a0: ce lien ne s’ouvre que pour l’équipe, les invités et les inscrits.',
};

function openPopup(address: string): void {
  window.open(address, '_blank', 'width=600,height=400,noopener');
}

interface Props {
  event: ShareDialogFragment;
  onClose: () => void;
}

export default function ShareDialog({ event, onClose }: Props): ReactNode {
  const { id, title, description, visibility } = event;
  // Without the tab that the sender happens to have open.
  const url = `${location.origin}/events/${id}`;
  const links = shareLinks(title, url);
  const warning = WARNINGS[visibility];

  function openShareSheet(): void {
    // Closing the sheet rejects too, and the other ways to share are still on screen.
    navigator.share({ title, text: summarize(description ?? ''), url }).catch(() => undefined);
  }

  return (
    <Modal kind="form" title="Partager l’événement" onDismiss={onClose}>
      <Stack gap="5">
        {warning && <Notice status="warning" title={warning} />}
        <Flex gap="2" wrap="wrap">
          <Input
            readOnly
            aria-label="Lien de l’événement"
            value={url}
            flex="99 1 18rem"
            onFocus={({ target }) => target.select()}
          />
          <CopyButton
            text={url}
            confirmation="Lien copié&nbsp;! Il est dans le presse-papiers."
            variant="solid"
            flex="1 0 7rem"
          >
            Copier
          </CopyButton>
        </Flex>
        <Grid gap="2" autoFlow={{ md: 'column' }} autoColumns="1fr" colorPalette="gray">
          <Button variant="outline" onClick={() => openPopup(links.facebook)}>
            <ExternalLink />
            Facebook
          </Button>
          <Button variant="outline" onClick={() => openPopup(links.twitter)}>
            <ExternalLink />
            Twitter
          </Button>
          <Button asChild variant="outline">
            <a href={links.mail}>
              <Mail />
              E-mail
            </a>
          </Button>
          {'share' in navigator && (
            <Button variant="outline" onClick={openShareSheet}>
              <Share2 />
              Autres applis
            </Button>
          )}
        </Grid>
      </Stack>
    </Modal>
  );
}
