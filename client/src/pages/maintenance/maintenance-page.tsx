import { Button, Flex, Stack } from '@chakra-ui/react';
import { Construction } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import { ButtonLink } from '../../shared/layout/button-link';
import { LegalLinks } from '../../shared/layout/legal-links';
import { PageTitle } from '../../shared/layout/page-title';
import { useAuthPath } from '../../shared/session/return-to';
import { useIsSignedIn } from '../../shared/session/session';

export default function MaintenancePage({ notice }: { notice: string }): ReactNode {
  const signInPath = useAuthPath('signin');
  const isSignedIn = useIsSignedIn();
  return (
    <Stack maxW="2xl" mx="auto" mt={{ md: '10' }} gap="5">
      <PageTitle>Maintenance</PageTitle>
      <EmptyState icon={Construction} titleAs="h1" title="Maintenance en cours" description={notice}>
        <Flex gap="3" wrap="wrap" justify="center">
          <Button onClick={() => location.reload()}>Réessayer</Button>
          {!isSignedIn && (
            <ButtonLink to={signInPath} variant="outline">
              Connexion des administrateurs
            </ButtonLink>
          )}
        </Flex>
      </EmptyState>
      <LegalLinks />
    </Stack>
  );
}
