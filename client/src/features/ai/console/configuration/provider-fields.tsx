import { Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Notice } from '../../../../shared/feedback/notice';
import { SelectField } from '../../../../shared/forms/select-field';
import { TextField } from '../../../../shared/forms/text-field';
import { Topic } from '../../../../shared/layout/topic';
import { AddressHints } from './address-hints';
import type { SettingsFormFragment } from './configuration.generated';
import { KeyFields } from './key-fields';
import { Lockable } from './lockable';
import type { SettingsControl } from './settings-values';

const PROVIDERS = [
  { value: 'BUILT_IN', label: 'Générateur intégré (sans IA)' },
  { value: 'ANTHROPIC', label: 'Anthropic' },
  { value: 'MISTRAL', label: 'Mistral' },
  { value: 'OPENAI_COMPATIBLE', label: 'Compatible OpenAI' },
];

interface Props {
  control: SettingsControl;
  saved: SettingsFormFragment;
}

export function ProviderFields({ control, saved }: Props): ReactNode {
  const [provider, baseUrl] = useWatch({ control, name: ['provider', 'baseUrl'] });
  const isLocked = saved.isFromEnvironment || !saved.viewerCanEdit;
  const isCompatible = provider === 'OPENAI_COMPATIBLE';
  const isMoved = provider !== saved.provider || baseUrl.trim() !== (saved.baseUrl ?? '');
  const isBuiltIn = provider === 'BUILT_IN';
  const keyWarning = saved.hasKey && isMoved && (
    <Notice status="warning" title="Changer de fournisseur ou d’adresse efface la clé enregistrée.">
      {!isBuiltIn && 'Saisissez celle qui convient avant d’enregistrer.'}
    </Notice>
  );
  return (
    <Topic
      icon={Plug}
      title="Moteur"
      lead="Un fournisseur reçoit l’histoire des jeux, secrets compris, mais jamais les données des participants. Le générateur intégré n’envoie rien."
    >
      {saved.isFromEnvironment && (
        <Notice status="info" title="Le fournisseur est fixé par l’environnement du serveur.">
          Son modèle, son adresse et sa clé se changent dans les variables d’environnement.
        </Notice>
      )}
      <Lockable disabled={isLocked}>
        <SelectField
          control={control}
          name="provider"
          label="Fournisseur"
          hint="Pour OpenAI, Ollama ou llama.cpp, choisissez «&nbsp;Compatible OpenAI&nbsp;»."
          options={PROVIDERS}
        />
        {isBuiltIn ? (
          keyWarning
        ) : (
          <>
            <TextField
              control={control}
              name="model"
              label="Modèle"
              hint="Son identifiant exact chez le fournisseur."
            />
            <TextField
              control={control}
              name="baseUrl"
              label="Adresse de l’API"
              hint={
                isCompatible
                  ? 'Telle que le serveur de Coulisses la joint.'
                  : 'Laissez vide pour celle du fournisseur.'
              }
              inputMode="url"
            />
            {keyWarning}
            {isCompatible && <AddressHints />}
            <KeyFields control={control} hasKey={saved.hasKey} isLocked={isLocked} />
          </>
        )}
      </Lockable>
    </Topic>
  );
}
