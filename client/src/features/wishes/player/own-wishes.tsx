import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Notice } from '../../../shared/feedback/notice';
import { formatDayAndTime } from '../../../shared/format/dates';
import { Form } from '../../../shared/forms/form';
import { useLeaveWarning } from '../../../shared/forms/use-leave-warning';
import { Panel } from '../../../shared/layout/panel';
import { toOffers } from '../form/offers';
import { useWishForm } from '../form/use-wish-form';
import { WishFields } from '../form/wish-fields';
import { Hint } from '../hint';
import { WishSummary } from '../wish-summary';
import type { MyWishesFragment, OwnWishesFragment } from './my-wishes.generated';

interface Props {
  event: MyWishesFragment;
  wishes: OwnWishesFragment;
}

export function OwnWishes({ event, wishes }: Props): ReactNode {
  const { refusal, updatedAt, offeredThemes } = wishes;
  const form = useWishForm(wishes, offeredThemes);
  useLeaveWarning(form);
  // Someone on the team who also plays is sent the hidden ones too.
  const offers = toOffers(event).filter(({ isPublic }) => isPublic);
  const lastSave = (
    <Hint>
      {updatedAt
        ? `Dernier enregistrement\u00a0: ${formatDayAndTime(updatedAt, event.timeZone)}.`
        : 'Aucun vœu n’est enregistré.'}
    </Hint>
  );

  return (
    <Stack gap="5">
      {refusal && <Notice status="info" title={refusal} />}
      {refusal && !form.isDirty ? (
        <Panel>
          {updatedAt && <WishSummary wishes={wishes} />}
          {lastSave}
        </Panel>
      ) : (
        <Form form={form} submitLabel="Enregistrer les vœux" isLong>
          {offers.length > 0 && (
            <Text>
              Choisissez des rôles, classez-les, puis indiquez plus bas les limites à respecter et les
              personnes avec qui jouer. Tout est facultatif.
            </Text>
          )}
          <WishFields form={form} offers={offers} offeredThemes={offeredThemes} pageSize={8} />
          {lastSave}
        </Form>
      )}
    </Stack>
  );
}
