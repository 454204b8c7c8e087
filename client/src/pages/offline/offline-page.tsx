import { Box } from '@chakra-ui/react';
import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { Desk } from '../../features/check-in/desk';
import { CopyAge } from '../../features/offline/copy-age';
import { EmptyState } from '../../shared/feedback/empty-state';
import { Notice } from '../../shared/feedback/notice';
import { ButtonLink } from '../../shared/layout/button-link';
import { Fact } from '../../shared/layout/fact';
import { Page } from '../../shared/layout/page';
import { PageTitle } from '../../shared/layout/page-title';
import type { Copy } from '../../shared/offline/copies';
import { CopiedSeat } from './copied-seat';
import { CopiedSheets } from './copied-sheets';
import { CopiedStory } from './copied-story';
import { CopyList } from './copy-list';
import { findScreen, type Screen } from './find-screen';

const NEEDS_NETWORK = 'Cette page a besoin du réseau';

export function OfflinePage({ held }: { held: Copy[] }): ReactNode {
  const address = useLocation();
  const screen = findScreen(address, held);
  if (address.pathname === '/') return <CopyList held={held} />;
  if (!screen) {
    return (
      <EmptyState
        icon={WifiOff}
        titleAs="h1"
        title={NEEDS_NETWORK}
        description="Cet appareil n’en a pas de copie. Elle s’ouvrira dès le retour de la connexion."
      >
        <PageTitle>{NEEDS_NETWORK}</PageTitle>
        <ButtonLink to="/">Voir mes copies</ButtonLink>
      </EmptyState>
    );
  }
  return (
    <>
      <Box textStyle="sm" px="3" py="2" bg="bg.muted" rounded="l2">
        <Fact icon={WifiOff}>
          Copie hors ligne, mise à jour <CopyAge savedAt={screen.copy.savedAt} />.
        </Fact>
      </Box>
      {!screen.copy.isWhole && (
        <Notice status="warning" title="Des images ou des fichiers manquent à cette copie." />
      )}
      <div>
        <Content screen={screen} />
      </div>
    </>
  );
}

function Content({ screen }: { screen: Screen }): ReactNode {
  if (screen.name === 'sheet') return <CopiedSheets event={screen.copy.data} seat={screen.seat} />;
  if (screen.name === 'seat') return <CopiedSeat event={screen.copy.data} seat={screen.seat} />;
  if (screen.name === 'story') return <CopiedStory event={screen.copy.data} />;
  const { id, title, timeZone, registrations } = screen.copy.data;
  return (
    <Page title={title}>
      <Desk eventId={id} timeZone={timeZone} everyone={registrations ?? []} />
    </Page>
  );
}
