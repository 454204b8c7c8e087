import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { CheckboxField } from '../../../../shared/forms/checkbox-field';
import { TextField } from '../../../../shared/forms/text-field';
import { Detail, Details } from '../../../../shared/layout/details';
import type { SettingsControl } from './settings-values';

interface Props {
  control: SettingsControl;
  hasKey: boolean;
  isLocked: boolean;
}

export function KeyFields({ control, hasKey, isLocked }: Props): ReactNode {
  const erasesKey = useWatch({ control, name: 'erasesKey' });
  if (isLocked) {
    return (
      <Details>
        <Detail label="Clé d’API">{hasKey ? 'Définie. Elle n’est jamais affichée.' : 'Aucune.'}</Detail>
      </Details>
    );
  }
  return (
    <>
      {!erasesKey && (
        <TextField
          control={control}
          name="apiKey"
          type="password"
          // Keeps the browser from filling it with the admin's own password.
          autoComplete="new-password"
          label={hasKey ? 'Nouvelle clé d’API' : 'Clé d’API'}
          hint={
            hasKey
              ? 'Une clé est enregistrée. Laissez vide pour la garder. Changer de fournisseur ou d’adresse l’efface.'
              : 'Aucune clé n’est enregistrée. Elle sera chiffrée et ne sera plus jamais affichée. Un serveur local s’en passe souvent.'
          }
        />
      )}
      {hasKey && <CheckboxField control={control} name="erasesKey" label="Effacer la clé enregistrée" />}
    </>
  );
}
