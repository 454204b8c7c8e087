import { Coins, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { TextField } from '../../../../shared/forms/text-field';
import { Topic } from '../../../../shared/layout/topic';
import { Lockable } from './lockable';
import type { SettingsControl } from './settings-values';

const TWO_COLUMNS = { gridTemplateColumns: '1fr 1fr' };

export function LimitFields({
  control,
  isLocked,
}: {
  control: SettingsControl;
  isLocked: boolean;
}): ReactNode {
  const number = { control, inputMode: 'numeric' } as const;
  return (
    <>
      <Topic
        icon={SlidersHorizontal}
        title="Réglages du modèle"
        lead="Ils s’appliquent dès le prochain appel au fournisseur."
      >
        <Lockable disabled={isLocked} sm={TWO_COLUMNS}>
          <TextField
            control={control}
            name="temperature"
            label="Température"
            hint="De 0 à 2. Plus elle est haute, plus le texte surprend. Laissez vide pour celle du modèle."
            inputMode="decimal"
          />
          <TextField
            {...number}
            name="timeoutSeconds"
            label="Délai d’attente (secondes)"
            hint="Pour une réponse, jusqu’à 300. Un modèle local demande souvent plusieurs minutes."
          />
          <TextField
            {...number}
            name="maxTokens"
            label="Taille maximale d’une réponse (tokens)"
            hint="Les grandes distributions sont écrites par lots qui tiennent dans cette limite."
          />
          <TextField
            {...number}
            name="contextTokens"
            label="Taille du contexte (tokens)"
            hint="Ce que le modèle peut contenir, prompt et réponse réunis&nbsp;: au moins le double d’une réponse."
          />
        </Lockable>
      </Topic>
      <Topic icon={Coins} title="Limites par personne" lead="Chaque étape d’une proposition coûte un crédit.">
        <Lockable disabled={isLocked} sm={TWO_COLUMNS}>
          <TextField
            {...number}
            name="dailyCredits"
            label="Crédits par jour"
            hint="Le solde se recharge à minuit, heure de Paris."
          />
          <TextField
            {...number}
            name="requestsPerMinute"
            label="Demandes par minute"
            hint="Au-delà, la demande est refusée et ne coûte rien."
          />
        </Lockable>
      </Topic>
    </>
  );
}
