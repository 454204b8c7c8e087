import { Button, Flex, Icon, Text } from '@chakra-ui/react';
import { Link2, Pencil, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { ofName } from '../../../shared/format/names';
import { listOf, quote } from '../../../shared/format/text';
import { QUIET } from '../../../shared/layout/quiet-button';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { PlayerHeading } from '../player-heading';
import { RowPanel } from '../row-panel';
import { WishSummary } from '../wish-summary';
import { isInCasting, isSilent, isUnclear } from './player-filters';
import type { TypedNameFragment, WishingPlayerFragment } from './team-wishes.generated';

interface Props {
  player: WishingPlayerFragment;
  onEdit: () => void;
  onLink: (person: TypedNameFragment) => void;
}

function describeMatch({ name, isAvoided, matches }: TypedNameFragment): string {
  const names = listOf(matches.map((match) => match.name));
  if (matches.length === 0)
    return `${quote(name)} ne correspond à aucune inscription confirmée\u00a0: ce vœu est sans effet.`;
  if (matches.length === 1) return `${quote(name)} désigne ${names}.`;
  return `${quote(name)} peut désigner ${names}\u00a0: ${isAvoided ? 'toutes ces personnes sont évitées' : 'ce vœu est sans effet'}.`;
}

/** A name that was typed in full needs no word. */
const needsWord = (person: TypedNameFragment): boolean =>
  isUnclear(person) || person.matches[0]?.name !== person.name;

export function PlayerWishes({ player, onEdit, onLink }: Props): ReactNode {
  const { name, tierName, wishes, people } = player;
  const verb = wishes.version > 0 ? 'Modifier' : 'Saisir';

  return (
    <RowPanel>
      <PlayerHeading
        name={name}
        tierName={tierName}
        action={
          <Button
            {...QUIET}
            me="-3"
            aria-haspopup="dialog"
            aria-label={`${verb} les vœux ${ofName(name)}`}
            onClick={onEdit}
          >
            <Pencil />
            {verb}
          </Button>
        }
      >
        {isSilent(player) && <StatusBadge label="Sans vœux" color="yellow" />}
        {!isInCasting(player) && <StatusBadge label="Hors distribution" color="gray" />}
      </PlayerHeading>
      {wishes.version > 0 && <WishSummary wishes={wishes} />}
      {people.filter(needsWord).map((person) => (
        <Flex
          key={person.name}
          gap="2"
          ps="3"
          align="center"
          rounded="l2"
          bg={isUnclear(person) ? 'yellow.subtle' : 'bg.muted'}
        >
          <Icon as={isUnclear(person) ? TriangleAlert : Link2} boxSize="4" flexShrink="0" />
          <Text flex="1" minW="0" py="1.5">
            {describeMatch(person)}
          </Text>
          <Button
            {...QUIET}
            aria-haspopup="dialog"
            aria-label={`Associer ${quote(person.name)}`}
            onClick={() => onLink(person)}
          >
            Associer
          </Button>
        </Flex>
      ))}
    </RowPanel>
  );
}
