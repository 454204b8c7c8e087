import * as z from 'zod/mini';
import type { Gender, WishesInput } from '../../../shared/api/schema.generated';
import { toLines } from '../../../shared/forms/lines';
import type { Row, Summary } from '../../../shared/forms/use-versioned-form';
import { describeChoices, describeGenders, nameTarget, WISH_LABELS, type Target } from '../describe-wishes';
import type { GivenWishesFragment } from '../wishes.generated';

export interface WishValues {
  /** With their names: one that is hidden meanwhile must still show, to be taken out. */
  choices: Target[];
  refusals: Target[];
  genders: Gender[];
  tickedThemes: string[];
  themes: string;
  friends: string;
  avoided: string;
}

export const wishSchema = z.pipe(
  z.custom<WishValues>(),
  z.transform((values: WishValues): WishesInput => ({
    choiceIds: values.choices.map(({ id }) => id),
    refusalIds: values.refusals.map(({ id }) => id),
    genders: values.genders,
    themes: [...values.tickedThemes, ...toLines(values.themes)],
    friends: toLines(values.friends),
    avoided: toLines(values.avoided),
  })),
);

export const toTarget = ({ id, name, isFaction }: Target): Target => ({ id, name, isFaction });

export function toWishRow(wishes: GivenWishesFragment, offeredThemes: string[]): Row<WishValues> {
  return {
    version: wishes.version,
    values: {
      choices: wishes.choices.map(toTarget),
      refusals: wishes.refusals.map(toTarget),
      genders: [...wishes.genders].sort(),
      tickedThemes: wishes.themes.filter((theme) => offeredThemes.includes(theme)).sort(),
      themes: wishes.themes.filter((theme) => !offeredThemes.includes(theme)).join('\n'),
      friends: wishes.friends.join('\n'),
      avoided: wishes.avoided.join('\n'),
    },
  };
}

export function summarizeWishes(values: WishValues): Summary<WishValues> {
  return {
    choices: { label: WISH_LABELS.choices, text: describeChoices(values.choices) },
    refusals: { label: WISH_LABELS.refusals, text: values.refusals.map(nameTarget).join(', ') },
    genders: { label: WISH_LABELS.genders, text: describeGenders(values.genders) },
    tickedThemes: { label: WISH_LABELS.themes, text: values.tickedThemes.join(', ') },
    themes: { label: 'Autres thèmes refusés', text: values.themes },
    friends: { label: WISH_LABELS.friends, text: values.friends },
    avoided: { label: WISH_LABELS.avoided, text: values.avoided },
  };
}
