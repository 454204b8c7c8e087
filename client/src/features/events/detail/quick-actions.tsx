import { Grid } from '@chakra-ui/react';
import { ChartColumn, Drama, RadioTower, Settings, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Section } from '../../../shared/layout/section';
import type { EventShortcutsFragment } from './quick-actions.generated';

export function QuickActions({ event: { id, viewerCan } }: { event: EventShortcutsFragment }): ReactNode {
  const actions = [
    ...(viewerCan.writeStory
      ? [{ label: 'Rôles IA', icon: Sparkles, to: `/organizer/events/${id}/roles` }]
      : []),
    { label: 'Personnages', icon: Drama, to: `/events/${id}/characters` },
    ...(viewerCan.readStory ? [{ label: 'Régie', icon: RadioTower, to: `/events/${id}/run` }] : []),
    { label: 'Réglages', icon: Settings, to: '#management' },
    ...(viewerCan.readStats ? [{ label: 'Stats', icon: ChartColumn, to: '?tab=analytics' }] : []),
  ];
  return (
    <Section title="Actions rapides">
      <Grid gap="2" templateColumns="repeat(auto-fit, minmax(9rem, 1fr))">
        {actions.map(({ label, icon: Icon, to }) => (
          <ButtonLink key={label} to={to} variant="outline" colorPalette="gray" bg="bg.panel">
            <Icon />
            {label}
          </ButtonLink>
        ))}
      </Grid>
    </Section>
  );
}
