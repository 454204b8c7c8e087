import { Flex, Link, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatDeviceDay } from '../../shared/format/device-day';
import { Detail, Details } from '../../shared/layout/details';
import { StatusBadge } from '../../shared/layout/status-badge';
import { PhoneLink } from '../../shared/people/phone-link';
import type { GuardianConsentStateFragment } from './guardian-consent.generated';

type Props = NonNullable<GuardianConsentStateFragment['guardianConsent']> & { givenAt: string };

export function GivenConsent({ givenAt, isOnPaper, name, email, phone }: Props): ReactNode {
  return (
    <>
      <Flex columnGap="3" rowGap="1" align="center" wrap="wrap">
        <StatusBadge label="Accordée" color="green" />
        <Text textStyle="sm" color="fg.muted">
          {isOnPaper ? 'Sur papier, enregistrée' : 'En ligne,'} le {formatDeviceDay(givenAt)}.
        </Text>
      </Flex>
      <Details>
        {name && <Detail label="Responsable légal">{name}</Detail>}
        {email && (
          <Detail label="Adresse e-mail">
            <Link href={`mailto:${email}`} variant="underline" minH="11" my="-2.5" overflowWrap="anywhere">
              {email}
            </Link>
          </Detail>
        )}
        {phone && (
          <Detail label="Téléphone">
            <PhoneLink number={phone} />
          </Detail>
        )}
      </Details>
    </>
  );
}
