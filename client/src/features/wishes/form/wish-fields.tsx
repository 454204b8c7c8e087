import { Grid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { TextField } from '../../../shared/forms/text-field';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import { PLAYED_GENDER_OPTIONS } from '../../../shared/played-genders';
import { WISH_LABELS } from '../describe-wishes';
import { Hint } from '../hint';
import { TicksField } from '../ticks-field';
import type { Offer } from './offers';
import { RoleFields } from './role-fields';
import type { WishForm } from './use-wish-form';

interface Props {
  form: WishForm;
  offers: Offer[];
  offeredThemes: string[];
  pageSize: number;
}

/** Worded for a player, a parent and the team alike. */
export function WishFields({ form: { control, base }, offeredThemes, ...catalogue }: Props): ReactNode {
  // A ticked theme may be withdrawn during the edit.
  const themes = [...new Set([...offeredThemes, ...base.values.tickedThemes])];

  return (
    <Stack gap="8">
      <RoleFields control={control} {...catalogue} />
      <Section title="Les limites">
        <Panel>
          <TicksField
            control={control}
            name="genders"
            label="Genres de personnage acceptés"
            hint="Sans case cochée, tous conviennent."
            options={PLAYED_GENDER_OPTIONS}
          />
          {themes.length > 0 && (
            <TicksField
              control={control}
              name="tickedThemes"
              label={WISH_LABELS.themes}
              hint="La distribution écarte les personnages marqués d’un thème coché."
              options={themes.map((theme) => ({ value: theme, label: theme }))}
            />
          )}
          <TextField
            control={control}
            name="themes"
            label={themes.length > 0 ? 'Autres thèmes refusés' : WISH_LABELS.themes}
            hint="Un par ligne, en un mot ou deux&nbsp;: deuil, romance…"
            rows={2}
          />
        </Panel>
      </Section>
      <Section title="Les personnes">
        <Panel>
          <Hint>
            Un prénom et un nom par ligne. Ces personnes n’en sauront rien, et ce formulaire ne dit pas si
            elles sont inscrites.
          </Hint>
          <Grid templateColumns="repeat(auto-fit, minmax(min(100%, 16rem), 1fr))" gap="4">
            <TextField
              control={control}
              name="friends"
              label={WISH_LABELS.friends}
              hint="Si possible, les deux personnages auront une faction ou une relation en commun."
              rows={2}
            />
            <TextField
              control={control}
              name="avoided"
              label={WISH_LABELS.avoided}
              hint="Les deux personnages n’auront pas de relation directe."
              rows={2}
            />
          </Grid>
        </Panel>
      </Section>
    </Stack>
  );
}
