import { Text } from '@chakra-ui/react';
import { SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { QUIET } from '../../../shared/layout/quiet-button';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { Hint } from '../hint';
import { PlayerHeading } from '../player-heading';
import { RowPanel } from '../row-panel';
import { PlayerRulesDialog, type PlayerRulesProps } from './player-rules-dialog';
import { PLAYS } from './plays';

export function PlayerRules(props: PlayerRulesProps): ReactNode {
  const { name, tierName, plays, ownPlays, isMinor, weight, pinned, banned } = props.player;
  const facts = [
    ownPlays ? `${PLAYS[plays]}, quel que soit son tarif` : PLAYS[plays],
    ...(isMinor === null ? ['âge inconnu'] : []),
  ];

  return (
    <RowPanel>
      <PlayerHeading
        name={name}
        tierName={tierName}
        action={
          <DialogButton
            {...QUIET}
            me="-3"
            aria-label={`Régler\u00a0: ${name}`}
            dialog={(close) => <PlayerRulesDialog {...props} onClose={close} />}
          >
            <SlidersHorizontal />
            Régler
          </DialogButton>
        }
      >
        {isMinor && <StatusBadge label="Moins de 18&nbsp;ans" color="purple" />}
        {weight > 1 && <StatusBadge label={`Poids ${weight}`} color="blue" />}
      </PlayerHeading>
      <Hint>{facts.join('\u00a0· ')}</Hint>
      {pinned && <Text>Rôle épinglé&nbsp;: {pinned.name}</Text>}
      {banned.length > 0 && (
        <Text>Rôles interdits&nbsp;: {banned.map((character) => character.name).join(', ')}</Text>
      )}
    </RowPanel>
  );
}
