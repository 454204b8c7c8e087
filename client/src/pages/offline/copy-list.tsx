import { Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { CopyAge } from '../../features/offline/copy-age';
import { EmptyState } from '../../shared/feedback/empty-state';
import { formatEventDay } from '../../shared/format/dates';
import { ButtonLink } from '../../shared/layout/button-link';
import { Page } from '../../shared/layout/page';
import { Panel } from '../../shared/layout/panel';
import type { Copy } from '../../shared/offline/copies';
import { nameSeat, nameSheet, sheetPath } from './seat-names';
import { isPlayerCopy, isTeamCopy, type PlayerData, type TeamData } from './shapes';

type Link = { to: string; label: string };

function linksOf(event: PlayerData | TeamData): Link[] {
  if ('seats' in event) {
    return event.seats.flatMap((seat) => [
      ...(seat.sheets?.length ? [{ to: sheetPath(event, seat), label: nameSheet(event, seat) }] : []),
      { to: `/registrations/${seat.id}`, label: nameSeat(event, seat) },
    ]);
  }
  return [
    ...(event.phases ? [{ to: `/events/${event.id}/run`, label: 'Timeline et fiches' }] : []),
    ...(event.registrations ? [{ to: `/events/${event.id}/manage/check-in`, label: 'Pointage' }] : []),
  ];
}

export function CopyList({ held }: { held: Copy[] }): ReactNode {
  const readable = [...held.filter(isTeamCopy), ...held.filter(isPlayerCopy)].sort((one, other) =>
    (one.data.eventDate ?? 'z').localeCompare(other.data.eventDate ?? 'z'),
  );
  return (
    <div>
      <Page title="Hors ligne" lead="Le site ne répond pas. Voici ce que cet appareil a gardé.">
        {readable.length === 0 ? (
          <EmptyState
            icon={WifiOff}
            title="Aucune copie sur cet appareil"
            description="Ouvrez le site avec du réseau avant de partir&nbsp;: vos fiches et vos billets seront gardés ici."
          />
        ) : (
          <Stack as="ul" gap="3">
            {readable.map(({ kind, data, savedAt }) => (
              <Panel as="li" key={kind + data.id} gap="2">
                <Heading size="lg">{data.title}</Heading>
                <Text textStyle="sm" color="fg.muted">
                  {formatEventDay(data)}. Copie {kind === 'team' && 'de l’équipe '}mise à jour{' '}
                  <CopyAge savedAt={savedAt} />.
                </Text>
                <Flex gap="2" wrap="wrap">
                  {linksOf(data).map(({ to, label }) => (
                    <ButtonLink key={to} to={to} variant="outline">
                      {label}
                    </ButtonLink>
                  ))}
                </Flex>
              </Panel>
            ))}
          </Stack>
        )}
      </Page>
    </div>
  );
}
