import type { Node, NodeProps } from '@xyflow/react';
import type { ReactNode } from 'react';
import type { Person } from './web';

export type Standing = 'chosen' | 'tied' | 'aside' | 'plain';

export type PersonNodeType = Node<{ person: Person; standing: Standing }, 'person'>;

/** A slice for each faction. */
function paint({ factions }: Person): string | undefined {
  const turn = (rank: number): string => `${rank / factions.length}turn`;
  const slices = factions.map(({ color }, rank) => `${color} ${turn(rank)} ${turn(rank + 1)}`);
  return slices.length > 0 ? `conic-gradient(${slices.join()})` : undefined;
}

/** Styled by `GraphFrame`. */
export function PersonNode({ data: { person, standing } }: NodeProps<PersonNodeType>): ReactNode {
  return (
    <div className={`person ${standing}`} title={person.name}>
      <i style={{ backgroundImage: paint(person) }} />
      <span>{person.name}</span>
    </div>
  );
}
