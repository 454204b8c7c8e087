import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Control } from 'react-hook-form';
import { TextField } from '../../../shared/forms/text-field';
import { zoneHint } from '../../../shared/forms/wall-time';
import type { TierInput, TierValues } from './tier-values';

interface Props {
  control: Control<TierValues, unknown, TierInput>;
  timeZone: string;
}

export function TierFields({ control, timeZone }: Props): ReactNode {
  return (
    <>
      <TextField control={control} name="name" label="Nom" hint="PJ, PNJ, tarif réduit…" required />
      <TextField control={control} name="description" label="Description" rows={2} />
      <SimpleGrid columns={{ base: 1, md: 2 }} gap="5">
        <TextField
          control={control}
          name="priceCents"
          label="Prix en euros"
          hint="0 pour un tarif gratuit. Les personnes déjà inscrites gardent leur prix."
          inputMode="decimal"
          required
        />
        <TextField
          control={control}
          name="quota"
          label="Quota de places"
          hint="Laissez vide pour n’en fixer aucun. 0 ferme ce tarif."
          inputMode="numeric"
        />
        <TextField
          control={control}
          name="opensAt"
          type="datetime-local"
          label="Ouverture de ce tarif"
          hint={`Laissez vide pour l’ouvrir avec les inscriptions. ${zoneHint(timeZone)}`}
        />
        <TextField
          control={control}
          name="accessCode"
          label="Code d’accès"
          hint="Facultatif. Il réserve ce tarif aux personnes à qui vous le donnez."
        />
        <TextField
          control={control}
          name="nextPriceCents"
          label="Prix suivant, en euros"
          hint="Facultatif, pour qu’un prix de lancement prenne fin tout seul."
          inputMode="decimal"
        />
        <TextField
          control={control}
          name="nextPriceAt"
          type="datetime-local"
          label="Changement de prix"
          hint={zoneHint(timeZone)}
        />
      </SimpleGrid>
    </>
  );
}
