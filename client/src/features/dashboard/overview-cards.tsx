import { Grid, Heading, Text } from '@chakra-ui/react';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../shared/format/text';
import { ButtonLink } from '../../shared/layout/button-link';
import { Panel } from '../../shared/layout/panel';
import { describeFigures } from './describe-figures';
import type { FiguresFragment } from './figures.generated';

export function OverviewCards({ figures }: { figures: FiguresFragment }): ReactNode {
  const { rating } = describeFigures(figures);
  const cards = [
    {
      title: 'Mes Événements',
      text: `${count(figures.upcomingEventCount + figures.pastEventCount, 'événement')} au total.`,
      action: 'Voir mes événements',
      to: '/player/events',
    },
    {
      title: 'Communauté',
      text:
        figures.contactCount === 0
          ? 'Aucun contact pour le moment.'
          : `${count(figures.contactCount, 'connexion')} avec d’autres joueurs.`,
      action: 'Voir mes contacts',
      to: '/user/contacts',
    },
    {
      title: 'Statistiques',
      text: rating.note ?? `Vous donnez en moyenne ${rating.value}.`,
      action: 'Voir mon historique',
      to: '/player/events#historique',
    },
  ];
  return (
    <Grid templateColumns={{ lg: 'repeat(3, 1fr)' }} gap="3">
      {cards.map(({ title, text, action, to }) => (
        <Panel key={title} gap="1" pb="2" md={{ pb: '3' }} alignItems="start">
          <Heading size="lg">{title}</Heading>
          <Text flex="1" color="fg.muted">
            {text}
          </Text>
          <ButtonLink to={to} variant="ghost" px="2" ms="-2">
            {action}
            <ArrowRight />
          </ButtonLink>
        </Panel>
      ))}
    </Grid>
  );
}
