import { Stack } from '@chakra-ui/react';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { EventList, NO_PUBLIC_EVENT } from '../../features/events/list/event-list';
import { ButtonLink } from '../../shared/layout/button-link';
import { LegalLinks } from '../../shared/layout/legal-links';
import { PageTitle } from '../../shared/layout/page-title';
import { Section } from '../../shared/layout/section';
import { useIsSignedIn } from '../../shared/session/session';
import { Highlights } from './highlights';
import { HomeHero } from './home-hero';
import { QuickAccess } from './quick-access';

export default function HomePage(): ReactNode {
  const isSignedIn = useIsSignedIn();
  return (
    <Stack gap={{ base: '10', md: '12' }}>
      <PageTitle>Accueil</PageTitle>
      <HomeHero />
      {isSignedIn && <QuickAccess />}
      <Section title="À l’affiche">
        <EventList filter={{ period: 'UPCOMING' }} limit={6} empty={NO_PUBLIC_EVENT} />
        <ButtonLink to="/events" variant="outline" alignSelf="center">
          Voir tous les événements
          <ArrowRight />
        </ButtonLink>
      </Section>
      <Highlights />
      <LegalLinks />
    </Stack>
  );
}
