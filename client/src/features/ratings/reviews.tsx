import { Text } from '@chakra-ui/react';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import { QueryResult } from '../../shared/feedback/query-result';
import { formatScore } from '../../shared/format/score';
import { ButtonLink } from '../../shared/layout/button-link';
import { Section } from '../../shared/layout/section';
import { PagedList } from '../../shared/lists/paged-list';
import { ReviewCard } from './review-card';
import { useReviewsQuery } from './reviews.generated';

function NoReview({ eventId, canWrite }: { eventId: string; canWrite: boolean }): ReactNode {
  return (
    <EmptyState
      icon={Star}
      title="Aucun avis pour le moment"
      description="Une fois le jeu terminé, chaque participant confirmé peut le noter depuis sa page. Un message, envoyé ou programmé après l’événement, les y invite."
    >
      {canWrite && (
        <ButtonLink to={`/events/${eventId}?tab=communications&view=compose`} variant="outline">
          Écrire aux participants
        </ButtonLink>
      )}
    </EmptyState>
  );
}

export function Reviews({ eventId }: { eventId: string }): ReactNode {
  const query = useReviewsQuery({ variables: { eventId } });
  return (
    <QueryResult query={query}>
      {({ event }) =>
        event && (
          <Section title={`Avis (${event.ratingCount})`}>
            {event.averageRating !== null && (
              <Text color="fg.muted">
                <Text as="span" color="fg" fontWeight="semibold">
                  Note moyenne&nbsp;: {formatScore(event.averageRating)}.
                </Text>{' '}
                Elle est publique à partir de trois notes. Seule l’équipe lit les avis.
              </Text>
            )}
            <PagedList
              label="Avis"
              items={event.reviews ?? []}
              empty={<NoReview eventId={eventId} canWrite={event.viewerCan.sendMessages} />}
            >
              {(review) => <ReviewCard review={review} />}
            </PagedList>
          </Section>
        )
      }
    </QueryResult>
  );
}
