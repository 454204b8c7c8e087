import type { ReactNode } from 'react';
import { FreeCharacters } from '../free-characters';
import { Moves } from '../places/moves';
import { PlaceList } from '../places/place-list';
import { Applied } from './applied';
import { ChoiceChart } from './choice-chart';
import { Decision } from './decision';
import { Gaps } from './gaps';
import { Outdated } from './outdated';
import type { Shown } from './shown';
import { Totals } from './totals';

export function Result(shown: Shown): ReactNode {
  const { proposal, result } = shown;
  const isApplied = proposal.status === 'APPLIED';
  return (
    <>
      {isApplied && <Applied {...shown} />}
      {!isApplied && result.changes.length > 0 && <Outdated {...shown} />}
      {proposal.kind === 'RECAST' && <Moves {...shown} />}
      <Totals result={result} />
      <Gaps result={result} />
      {result.isEditable && <Decision {...shown} />}
      <ChoiceChart result={result} />
      {!isApplied && (
        <FreeCharacters
          place="dans cette proposition"
          hint="Cochez ceux qui doivent être joués, puis relancez le calcul en haut de la proposition."
          pageName="vacant"
          characters={result.vacancies.map(({ character }) => character)}
        />
      )}
      <PlaceList {...shown} />
    </>
  );
}
