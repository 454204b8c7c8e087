import { Minus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CrossTable, type Cell } from '../cross-table/cross-table';
import { EditRelationshipDialog, NewRelationshipDialog } from '../relationships/relationship-dialogs';
import { tieLabel, TieMark } from './tie-look';
import { pairKey, tiesByPair, type Web } from './web';

interface Props {
  eventId: string;
  web: Web;
  canWrite: boolean;
  onChoose: (id: string) => void;
}

/** Beyond these, a cell shows their number. */
const MARKS_IN_A_CELL = 2;

export function Matrix({ eventId, web: { people, ties }, canWrite, onChoose }: Props): ReactNode {
  const [dialog, setDialog] = useState<ReactNode>();
  const close = (): void => setDialog(undefined);
  const pairs = tiesByPair(ties);

  function cellAt(a: string, b: string): Cell {
    if (a === b) return { label: 'Même personnage', mark: <Minus size={14} opacity={0.4} /> };
    const shared = pairs.get(pairKey(a, b)) ?? [];
    const [first] = shared;

    function open(): void {
      if (!canWrite || shared.length > 1) onChoose(a);
      else if (first) setDialog(<EditRelationshipDialog id={first.id} onClose={close} />);
      else
        setDialog(
          <NewRelationshipDialog eventId={eventId} characterAId={a} characterBId={b} onClose={close} />,
        );
    }

    const size = shared.length > 1 ? 20 : 28;
    return {
      label: shared.map(tieLabel).join(', ') || 'Aucune relation affichée',
      mark:
        shared.length > MARKS_IN_A_CELL
          ? shared.length
          : shared.map(({ id, type, isSecret }) => (
              <TieMark key={id} type={type} isSecret={isSecret} size={size} />
            )),
      onOpen: canWrite || first ? open : undefined,
    };
  }

  return (
    <>
      <CrossTable label="Matrice des relations" rows={people} columns={people} cellAt={cellAt} />
      {dialog}
    </>
  );
}
