import { BookOpen, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { ButtonLink } from '../../../shared/layout/button-link';
import type { HiddenPlotFragment } from './hidden-plot.generated';

/** The scenario, for those who may not read it. */
export default function HiddenPlot({ event }: { event: HiddenPlotFragment }): ReactNode {
  const hasSheet = Boolean(event.myRegistration?.sheets?.length);
  return (
    <EmptyState
      icon={ScrollText}
      title="L’intrigue se découvre en jeu"
      description={
        hasSheet
          ? 'Votre fiche contient tout ce que votre personnage en sait.'
          : 'Chaque participant en lit sa part dans sa fiche, une fois que l’équipe l’a publiée.'
      }
    >
      {hasSheet && (
        <ButtonLink to={`/events/${event.id}/sheet`} variant="outline">
          <BookOpen />
          Ouvrir ma fiche
        </ButtonLink>
      )}
    </EmptyState>
  );
}
