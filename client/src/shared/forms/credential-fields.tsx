import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { FieldProps } from './field-frame';
import { TextField } from './text-field';

type Props<Values extends FieldValues, Input> = Omit<FieldProps<Values, Input>, 'label'> & { label?: string };

export function EmailField<Values extends FieldValues, Input>(
  props: Props<Values, Input> & { autoComplete?: 'email' | 'username' },
): ReactNode {
  return <TextField label="Adresse e-mail" type="email" autoComplete="email" required {...props} />;
}

export function PasswordField<Values extends FieldValues, Input>(props: Props<Values, Input>): ReactNode {
  return (
    <TextField label="Mot de passe" type="password" autoComplete="current-password" required {...props} />
  );
}

export function NewPasswordField<Values extends FieldValues, Input>(props: Props<Values, Input>): ReactNode {
  return (
    <TextField
      label="Nouveau mot de passe"
      hint="12 caractères au moins. Quelques mots sans rapport font un bon mot de passe."
      type="password"
      autoComplete="new-password"
      required
      {...props}
    />
  );
}

/** Six digits from an authenticator app. `inputMode="text"` lets a phone type a recovery code too. */
export function CodeField<Values extends FieldValues, Input>(
  props: Props<Values, Input> & { inputMode?: 'numeric' | 'text' },
): ReactNode {
  return (
    <TextField
      label="Code de vérification"
      inputMode="numeric"
      autoComplete="one-time-code"
      required
      {...props}
    />
  );
}
