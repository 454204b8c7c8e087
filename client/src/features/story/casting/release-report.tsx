import { Link } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { Notice } from '../../../shared/feedback/notice';
import { count } from '../../../shared/format/text';
import type { ReleaseOutcome } from './release-outcome';

export function ReleaseReport({ eventId, outcome }: { eventId: string; outcome: ReleaseOutcome }): ReactNode {
  const { released, heldBack } = outcome;
  const sent = released > 0 ? count(released, 'fiche publiée', 'fiches publiées') : 'Aucune fiche publiée';
  if (heldBack.length === 0)
    return (
      <Notice status="success" title={released > 0 ? `${sent}.` : `${sent}\u00a0: rien n’avait changé.`} />
    );
  return (
    <Notice status="warning" title={`${sent}, ${count(heldBack.length, 'retenue')}.`}>
      <ul>
        {heldBack.map(({ id, name, sheetProblem }) => (
          <li key={id}>
            <Link asChild variant="underline" color="inherit" fontWeight="semibold">
              <RouterLink to={`/events/${eventId}/characters/${id}`}>{name}</RouterLink>
            </Link>
            &nbsp;: {sheetProblem}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
