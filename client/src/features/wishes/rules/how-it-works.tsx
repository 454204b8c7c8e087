import { chakra, SimpleGrid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Disclosure } from '../../../shared/layout/disclosure';
import { Panel } from '../../../shared/layout/panel';

const List = chakra('ul', { base: { mt: '1', ps: '5', listStyleType: 'disc', spaceY: '1' } });

export function HowItWorks(): ReactNode {
  return (
    <Panel py="0" md={{ py: '0' }}>
      <Disclosure summary="Comment la distribution est calculée">
        <SimpleGrid columns={{ base: 1, lg: 2 }} gap="5" pb="2" textStyle="sm">
          <div>
            <Text fontWeight="semibold">Elle respecte toujours&nbsp;:</Text>
            <List>
              <li>les refus, les thèmes refusés et les genres acceptés&nbsp;;</li>
              <li>ce que joue chaque personne, PJ ou PNJ&nbsp;;</li>
              <li>l’âge&nbsp;: aucun rôle adulte ou romantique pour une personne mineure&nbsp;;</li>
              <li>les personnes qui s’évitent, jamais en relation directe&nbsp;;</li>
              <li>les rôles que vous épinglez ou interdisez.</li>
            </List>
          </div>
          <div>
            <Text fontWeight="semibold">Puis elle cherche le coût total le plus bas&nbsp;:</Text>
            <List>
              <li>1 pour un premier choix, 2 pour un deuxième, puis 4, 8… jusqu’à 512&nbsp;;</li>
              <li>1&nbsp;000 pour un rôle non classé, et 10&nbsp;000 pour une personne sans rôle&nbsp;;</li>
              <li>chacun de ces coûts est multiplié par le poids de la personne&nbsp;;</li>
              <li>10&nbsp;000 pour un rôle indispensable laissé vide&nbsp;;</li>
              <li>3 pour deux personnes qui voulaient jouer ensemble, sans faction ni relation commune.</li>
            </List>
          </div>
        </SimpleGrid>
      </Disclosure>
    </Panel>
  );
}
