import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { Hand, Shuffle } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ActionButton } from '../../../shared/action-button';
import { count } from '../../../shared/format/text';
import { Choice } from '../../../shared/forms/choice';
import { Disclosure } from '../../../shared/layout/disclosure';
import { MAIN, SECONDARY } from '../looks';
import { TIME_LIMITS } from './time-limits';
import { usePropose } from './use-propose';

const LIMITS = TIME_LIMITS.map((seconds) => ({
  value: String(seconds),
  label: seconds < 60 ? count(seconds, 'seconde') : count(seconds / 60, 'minute'),
}));

export function Launcher({ eventId, onStarted }: { eventId: string; onStarted?: () => void }): ReactNode {
  const [seconds, setSeconds] = useState('30');
  const propose = usePropose(eventId);
  const start = (kind: 'FULL' | 'BY_HAND') => () =>
    propose({ kind, timeLimitSeconds: Number(seconds) }).then(onStarted);
  return (
    <Stack gap="3">
      <Text>
        Le calcul cherche la distribution la plus proche des vœux, sans enfreindre aucune règle. Vous pouvez
        aussi partir de la distribution en place et la retoucher à la main. Rien ne change tant que vous
        n’appliquez pas la proposition.
      </Text>
      <Flex gap="3" wrap="wrap">
        <ActionButton {...MAIN} perform={start('FULL')}>
          <Shuffle />
          Calculer une distribution
        </ActionButton>
        <ActionButton {...SECONDARY} perform={start('BY_HAND')}>
          <Hand />
          Distribuer à la main
        </ActionButton>
      </Flex>
      <Disclosure summary="Temps de calcul">
        <Box maxW="sm">
          <Choice
            label="Durée maximale"
            hint="Passé ce délai, vous obtenez la meilleure distribution trouvée."
            options={LIMITS}
            value={seconds}
            onChange={setSeconds}
          />
        </Box>
      </Disclosure>
    </Stack>
  );
}
