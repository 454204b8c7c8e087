import type { WishesInput } from '../../../shared/api/schema.generated';
import { toast } from '../../../shared/feedback/toasts';
import { useVersionedForm, type VersionedForm } from '../../../shared/forms/use-versioned-form';
import { useSaveWishesMutation, type GivenWishesFragment } from '../wishes.generated';
import { summarizeWishes, toWishRow, wishSchema, type WishValues } from './wish-values';

export type WishForm = VersionedForm<WishValues, WishesInput>;

export function useWishForm(
  wishes: GivenWishesFragment,
  offeredThemes: string[],
  onSaved?: () => void,
): WishForm {
  const [saveWishes] = useSaveWishesMutation();

  return useVersionedForm({
    schema: wishSchema,
    latest: toWishRow(wishes, offeredThemes),
    summarize: summarizeWishes,
    async onSubmit(input, version) {
      const { data } = await saveWishes({
        variables: { registrationId: wishes.id, input: { ...input, version } },
      });
      toast('Vœux enregistrés');
      onSaved?.();
      return toWishRow(data?.saveWishes ?? wishes, offeredThemes);
    },
  });
}
