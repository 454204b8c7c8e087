import { Stack } from '@chakra-ui/react';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { EventNotFound } from '../../features/events/detail/event-not-found';
import { useLiveEvent } from '../../features/events/detail/use-live-event';
import { EmptyState } from '../../shared/feedback/empty-state';
import { QueryResult } from '../../shared/feedback/query-result';
import { BackLink } from '../../shared/layout/back-link';
import { PageTitle } from '../../shared/layout/page-title';
import { useEventId } from '../../shared/url/use-event-id';
import { useManageFrameQuery, type ManagedEventFragment } from './manage-frame.generated';
import { ManageHeader } from './manage-header';

interface Props {
  title: string;
  /** What the viewer needs on top of being on the team. */
  needs?: Exclude<keyof ManagedEventFragment['viewerCan'], '__typename'>;
  /** Leads back to the event's page, where the others lead back to it. */
  isHome?: boolean;
  /** For a page that is one level further down. */
  back?: { to: string; label: string };
  isWide?: boolean;
  children: (event: ManagedEventFragment) => ReactNode;
}

/** Around each management page: finds the event, turns away those with no right to it, and keeps it live. */
export function ManageFrame(props: Props): ReactNode {
  const query = useManageFrameQuery({ variables: { id: useEventId() } });
  return (
    <QueryResult isPage query={query}>
      {({ event }) => (event ? <LiveFrame event={event} {...props} /> : <EventNotFound />)}
    </QueryResult>
  );
}

function LiveFrame({
  event,
  title,
  needs = 'manage',
  isHome = false,
  back,
  isWide = false,
  children,
}: Props & { event: ManagedEventFragment }): ReactNode {
  const { id, viewerCan } = event;
  useLiveEvent(id, event.revision);
  const { to, label } =
    isHome || !viewerCan.manage
      ? { to: `/events/${id}`, label: 'Retour à l’événement' }
      : (back ?? { to: `/events/${id}/manage`, label: 'Retour à la gestion' });
  return (
    <Stack gap={{ base: '6', md: '8' }} maxW={isWide ? undefined : '4xl'} mx="auto">
      <PageTitle>{`${title} · ${event.title}`}</PageTitle>
      <Stack gap="1" mt="-2">
        <BackLink to={to}>{label}</BackLink>
        <ManageHeader event={event} />
      </Stack>
      {viewerCan.manage && viewerCan[needs] ? (
        children(event)
      ) : (
        <EmptyState
          icon={Lock}
          title="Vous n’avez pas les permissions pour gérer cet événement."
          description="Son propriétaire choisit qui fait partie de l’équipe, et avec quels droits."
        />
      )}
    </Stack>
  );
}
