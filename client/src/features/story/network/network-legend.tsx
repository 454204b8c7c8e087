import { Circle, Stack } from '@chakra-ui/react';
import { CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { Legend } from '../legend';
import { RELATIONSHIP_TYPES } from '../relationships/types';
import type { NetworkStoryFragment } from './network.generated';
import { SECRET_DASHES, TieMark, TYPES } from './tie-look';
import { factionColor } from './web';

const DASHED_LINE = (
  <svg aria-hidden width="28" height="2">
    <path d="M0 1h28" stroke="currentColor" strokeWidth="2" strokeDasharray={SECRET_DASHES} />
  </svg>
);

const dot = (color?: string): ReactNode => (
  <Circle
    size="4"
    mx="1"
    bg="bg.muted"
    borderWidth="1px"
    borderColor="fg.muted"
    style={{ background: color }}
  />
);

type Props = Pick<NetworkStoryFragment, 'factions'> & { isGraph: boolean };

export function NetworkLegend({ factions, isGraph }: Props): ReactNode {
  return (
    <Stack gap="2">
      <Legend
        label="Légende des relations"
        entries={[
          ...TYPES.map((type) => ({
            mark: <TieMark type={type} isSecret={false} />,
            meaning: RELATIONSHIP_TYPES[type].label,
          })),
          { mark: isGraph ? DASHED_LINE : <CircleDashed size={22} strokeWidth={1.5} />, meaning: 'Secrète' },
        ]}
      />
      {isGraph && factions.length > 0 && (
        <Legend
          label="Légende des factions"
          entries={[
            ...factions.map(({ name }, rank) => ({ mark: dot(factionColor(rank)), meaning: name })),
            { mark: dot(), meaning: 'Sans faction' },
          ]}
        />
      )}
    </Stack>
  );
}
