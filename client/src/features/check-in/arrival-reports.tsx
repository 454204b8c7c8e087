import { Button, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Notice } from '../../shared/feedback/notice';
import { count } from '../../shared/format/text';
import { isUnsent, readArrivals, writeArrivals } from '../../shared/offline/arrivals';
import { useNote } from '../../shared/offline/use-note';

/** What became of the check-ins noted with no network. */
export function ArrivalReports(): ReactNode {
  const arrivals = readArrivals(useNote('arrivals'));
  const unsent = arrivals.filter(isUnsent);
  const reported = arrivals.filter(({ report }) => report);
  return (
    <>
      {unsent.length > 0 && (
        <Notice status="info" title={`${count(unsent.length, 'pointage')} à envoyer au retour du réseau.`} />
      )}
      {reported.length > 0 && (
        <Notice status="warning" title={`${count(reported.length, 'pointage')} hors ligne à vérifier`}>
          <Stack as="ul" gap="2">
            {reported.map(({ registrationId, at, name, report }) => (
              <li key={registrationId + at}>
                <Text fontWeight="semibold">{name ?? 'Billet sans nom'}</Text>
                {report}
              </li>
            ))}
          </Stack>
          <Button variant="outline" onClick={() => writeArrivals(readArrivals().filter(isUnsent))}>
            C’est noté
          </Button>
        </Notice>
      )}
    </>
  );
}
