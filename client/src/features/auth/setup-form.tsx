import type { ReactNode } from 'react';
import type { SignUpInput } from '../../shared/api/schema.generated';
import { useCreateFirstSuperadminMutation } from './auth.generated';
import { NewAccountForm } from './new-account-form';
import { useOneTimeLink } from './use-one-time-link';

export function SetupForm(): ReactNode {
  const { token, enter } = useOneTimeLink();
  const [createFirstSuperadmin] = useCreateFirstSuperadminMutation();

  async function createAccount(input: SignUpInput): Promise<void> {
    const { data } = await createFirstSuperadmin({ variables: { token, input } });
    if (data) enter(data.createFirstSuperadmin, 'Votre plateforme est prête.');
  }

  return <NewAccountForm submitLabel="Créer le compte" onSubmit={createAccount} />;
}
