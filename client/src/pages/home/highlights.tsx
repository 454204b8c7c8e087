import { Circle, Heading, SimpleGrid, Text, VStack } from '@chakra-ui/react';
import { CalendarDays, ScrollText, Users } from 'lucide-react';
import type { ReactNode } from 'react';

const HIGHLIGHTS = [
  {
    icon: CalendarDays,
    title: 'Événements',
    text: 'Trouvez votre prochain GN et réservez votre place. S’il est complet, la liste d’attente veille pour vous.',
  },
  {
    icon: Users,
    title: 'Communauté',
    text: 'Joueurs et organisateurs se retrouvent au même endroit, de l’annonce du jeu aux dernières consignes.',
  },
  {
    icon: ScrollText,
    title: 'Expérience',
    text: 'Recevez votre fiche de personnage et emportez-la partout. Aucun autre joueur ne voit vos secrets.',
  },
];

export function Highlights(): ReactNode {
  return (
    <SimpleGrid as="ul" columns={{ base: 1, lg: 3 }} gap="8" pt="10" borderTopWidth="1px">
      {HIGHLIGHTS.map(({ icon: Icon, title, text }) => (
        <VStack as="li" key={title} textAlign="center">
          <Circle size="12" bg="accent.subtle" color="accent.fg">
            <Icon />
          </Circle>
          <Heading size="lg">{title}</Heading>
          <Text maxW="xs" textStyle="sm" color="fg.muted">
            {text}
          </Text>
        </VStack>
      ))}
    </SimpleGrid>
  );
}
