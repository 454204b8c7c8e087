import type { ReactNode } from 'react';
import { QuickActions } from '../../features/events/detail/quick-actions';
import { Recommendations } from '../../features/events/detail/recommendations';
import type { TeamToolsFragment } from './team-tools.generated';

/** The end of the overview, which only the team sees. */
export default function TeamTools({ event }: { event: TeamToolsFragment }): ReactNode {
  return (
    <>
      <Recommendations event={event} />
      <QuickActions event={event} />
    </>
  );
}
