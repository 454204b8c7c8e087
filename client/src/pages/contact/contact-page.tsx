import { Grid, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ContactDetails } from '../../features/contact/contact-details';
import { ContactPanel } from '../../features/contact/contact-panel';
import { ButtonLink } from '../../shared/layout/button-link';
import { LegalLinks } from '../../shared/layout/legal-links';
import { Page } from '../../shared/layout/page';
import { Panel } from '../../shared/layout/panel';

export default function ContactPage(): ReactNode {
  return (
    <Page title="Contactez-nous" lead="Une question, une idée, un souci technique&nbsp;? Écrivez-nous.">
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 20rem' }}
        gap="5"
        alignItems="start"
      >
        <ContactPanel />
        <Stack gap="5">
          <ContactDetails />
          <Panel gap="3">
            <Heading>Besoin d’aide&nbsp;?</Heading>
            <Text color="fg.muted">Votre question a peut-être déjà sa réponse.</Text>
            <ButtonLink to="/faq" variant="outline">
              Consulter la FAQ
            </ButtonLink>
          </Panel>
        </Stack>
      </Grid>
      <LegalLinks />
    </Page>
  );
}
