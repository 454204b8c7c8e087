import { HStack, Text } from '@chakra-ui/react';
import { Hourglass, ImageIcon, Share2 } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { ButtonLink } from '../../../shared/layout/button-link';
import type { HeroButtonsFragment } from './hero-buttons.generated';

const CoverDialog = lazy(() => import('../cover/cover-dialog'));
const ShareDialog = lazy(() => import('./share-dialog'));

export function HeroButtons({ event }: { event: HeroButtonsFragment }): ReactNode {
  return (
    <HStack pos="absolute" top="3" right="3" colorPalette="gray">
      {event.viewerCan.readStory && (
        <ButtonLink to={`/events/${event.id}/timeline`} variant="subtle">
          <Hourglass />
          Timeline MJ
        </ButtonLink>
      )}
      {event.viewerCan.edit && (
        <DialogButton
          variant="subtle"
          dialog={(close) => (
            <Suspense>
              <CoverDialog eventId={event.id} url={event.coverUrl} onClose={close} />
            </Suspense>
          )}
        >
          <ImageIcon />
          <Text as="span" smDown={{ srOnly: true }}>
            Modifier l’image
          </Text>
        </DialogButton>
      )}
      <DialogButton
        variant="subtle"
        dialog={(close) => (
          <Suspense>
            <ShareDialog event={event} onClose={close} />
          </Suspense>
        )}
      >
        <Share2 />
        <Text as="span" smDown={{ srOnly: event.viewerCan.readStory && event.viewerCan.edit }}>
          Partager
        </Text>
      </DialogButton>
    </HStack>
  );
}
