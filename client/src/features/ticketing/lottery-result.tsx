import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { count } from '../../shared/format/text';
import { formatZonedMoment } from '../../shared/format/zoned-moment';
import { ButtonLink } from '../../shared/layout/button-link';
import { Detail, Details } from '../../shared/layout/details';
import type { EventLotteryFragment } from './lottery.generated';

interface Props {
  event: EventLotteryFragment;
  lottery: NonNullable<EventLotteryFragment['lottery']>;
}

export function LotteryResult({ event, lottery }: Props): ReactNode {
  return (
    <>
      <Details>
        <Detail label="Effectué">
          Le {formatZonedMoment(lottery.drawnAt, event.timeZone)}, sur{' '}
          {count(lottery.candidateCount, 'candidature')}
        </Detail>
        <Detail label="Graine du tirage">
          <Text fontFamily="mono" textStyle="sm" wordBreak="break-all">
            {lottery.seed}
          </Text>
          <Text mt="1" textStyle="sm" color="fg.muted">
            Elle permet de vérifier le résultat&nbsp;: les candidatures sont classées selon l’empreinte
            SHA-256 de «&nbsp;graine:identifiant de l’inscription&nbsp;».
          </Text>
        </Detail>
      </Details>
      <ButtonLink
        to={`/events/${event.id}/manage/participants?view=list`}
        variant="outline"
        alignSelf={{ md: 'start' }}
      >
        Voir le résultat
      </ButtonLink>
    </>
  );
}
