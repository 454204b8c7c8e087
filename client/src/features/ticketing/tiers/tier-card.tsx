import { CalendarClock, KeyRound, Tag, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { EditAndDelete } from '../../../shared/dialogs/edit-and-delete';
import { toast } from '../../../shared/feedback/toasts';
import { describeNextPrice } from '../../../shared/format/next-price';
import { quote } from '../../../shared/format/text';
import { describeTierSeats } from '../../../shared/format/tier-seats';
import { formatZonedMoment } from '../../../shared/format/zoned-moment';
import { Fact } from '../../../shared/layout/fact';
import { PriceCard } from '../../../shared/layout/price-card';
import { useDeleteTierMutation } from '../changes.generated';
import { EditTierDialog } from './tier-dialogs';
import type { EventTiersFragment, ManagedTierFragment } from './tiers.generated';

interface Props {
  event: EventTiersFragment;
  tier: ManagedTierFragment;
}

export function TierCard({ event, tier }: Props): ReactNode {
  const { id, name, opensAt, accessCode } = tier;
  const nextPrice = describeNextPrice(tier, event.timeZone);
  const [remove] = useDeleteTierMutation({ onCompleted: () => toast('Tarif supprimé') });
  const actions = (
    <EditAndDelete
      name={name}
      editor={(close) => <EditTierDialog event={event} tier={tier} onClose={close} />}
      question={`Supprimer le tarif ${quote(name)}\u00a0?`}
      consequence={
        event.tiers.length === 1
          ? 'L’événement reviendra à un prix unique\u00a0: pensez à le vérifier.'
          : 'Il ne sera plus proposé à l’inscription.'
      }
      onConfirm={() => remove({ variables: { id } })}
    />
  );
  return (
    <PriceCard item={tier} actions={actions}>
      <Fact icon={Users}>{describeTierSeats(tier)}</Fact>
      {opensAt && <Fact icon={CalendarClock}>Ouverture le {formatZonedMoment(opensAt, event.timeZone)}</Fact>}
      {nextPrice && <Fact icon={Tag}>{nextPrice}</Fact>}
      {accessCode && (
        <Fact icon={KeyRound}>
          Code d’accès&nbsp;: <b>{accessCode}</b>
        </Fact>
      )}
    </PriceCard>
  );
}
