import { Stack } from '@chakra-ui/react';
import { Dices, ShieldCheck, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Fact } from '../../../../shared/layout/fact';
import type { EngineFragment } from './ask.generated';

interface Props {
  engine: EngineFragment;
  sendsSecrets: boolean;
}

/** Who writes, what they are sent, and what becomes of it. */
export function AskTerms({ engine: { provider, label }, sendsSecrets }: Props): ReactNode {
  const isBuiltIn = provider === 'BUILT_IN';
  return (
    <Stack gap="3" pt="4" mb="-2" textStyle="sm" borderTopWidth="1px">
      <Fact icon={isBuiltIn ? Dices : Sparkles}>
        <strong>{label}.</strong>{' '}
        {isBuiltIn
          ? 'Il assemble des textes préparés selon votre thème et vos options, sans comprendre ce que vous écrivez\u00a0: c’est une trame à retravailler. Rien ne quitte ce site.'
          : `Votre histoire est envoyée à ce fournisseur, ${sendsSecrets ? 'secrets compris' : 'sans ses secrets'}. Aucune donnée sur vos participants ne l’est.`}
      </Fact>
      <Fact icon={ShieldCheck}>Vous relirez la proposition&nbsp;: rien ne change sans votre accord.</Fact>
    </Stack>
  );
}
