import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Detail, Details } from '../../shared/layout/details';
import { Section } from '../../shared/layout/section';
import { TEAM_ROLES } from '../../shared/people/team-roles';

const OWNER = {
  label: 'Propriétaire',
  hint: 'A tous les droits\u00a0: choisit l’équipe, transfère ou supprime l’événement.',
};

export function RoleGuide(): ReactNode {
  return (
    <Section title="Qui peut faire quoi">
      <Box textStyle="sm">
        <Details>
          {[OWNER, ...Object.values(TEAM_ROLES)].map(({ label, hint }) => (
            <Detail key={label} label={label}>
              {hint}
            </Detail>
          ))}
        </Details>
      </Box>
    </Section>
  );
}
