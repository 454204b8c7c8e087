import { Grid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../../shared/feedback/query-result';
import { Section } from '../../../../shared/layout/section';
import { TemplateCard } from './template-card';
import { usePromptTemplatesQuery } from './templates.generated';

export default function Templates(): ReactNode {
  const query = usePromptTemplatesQuery();
  return (
    <Stack gap="6">
      <Text textStyle="sm" color="fg.muted" maxW="3xl">
        Un template dit au modèle ce qu’une étape doit écrire. Il est public s’il ne reçoit aucun secret du
        jeu. Une demande qui a besoin d’un template inactif est refusée. Les templates ne s’appliquent pas au
        générateur intégré, qui suit ses propres règles.
      </Text>
      <QueryResult query={query} of="des templates">
        {({ promptTemplates }) =>
          [...new Set(promptTemplates.map(({ section }) => section))].map((section) => (
            <Section key={section} title={section}>
              <Grid templateColumns="repeat(auto-fill, minmax(min(22rem, 100%), 1fr))" gap="3">
                {promptTemplates
                  .filter((template) => template.section === section)
                  .map((template) => (
                    <TemplateCard key={template.id} template={template} />
                  ))}
              </Grid>
            </Section>
          ))
        }
      </QueryResult>
    </Stack>
  );
}
