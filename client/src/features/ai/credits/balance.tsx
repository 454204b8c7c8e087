import { Flex, Text } from '@chakra-ui/react';
import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber } from '../../../shared/format/numbers';
import { capitalize, count } from '../../../shared/format/text';
import { Detail } from '../../../shared/layout/details';
import { Topic } from '../../../shared/layout/topic';
import { formatMoment } from '../format';
import type { CreditBalanceFragment } from './my-credits.generated';

export function Balance({ credits, engine }: { credits: CreditBalanceFragment; engine: string }): ReactNode {
  return (
    <Topic
      icon={Coins}
      title="Solde du jour"
      lead="Chaque étape d’une proposition coûte un crédit. Il est réservé au lancement, et vous est rendu si la génération échoue."
    >
      <Text color="fg.muted">
        <Text as="strong" textStyle="3xl" fontWeight="semibold" color="accent.fg">
          {count(credits.remaining, 'crédit')}
        </Text>{' '}
        sur {formatNumber(credits.dailyLimit)}
      </Text>
      <Flex as="dl" columnGap="10" rowGap="4" wrap="wrap" textStyle="sm">
        <Detail label="Prochaine recharge">{capitalize(formatMoment(credits.resetsAt))}</Detail>
        <Detail label="Moteur">{engine}</Detail>
      </Flex>
    </Topic>
  );
}
