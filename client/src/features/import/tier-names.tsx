import { SimpleGrid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatPrice } from '../../shared/format/money';
import { count, quote } from '../../shared/format/text';
import { Panel } from '../../shared/layout/panel';
import { Section } from '../../shared/layout/section';
import { Choice } from '../../shared/forms/choice';
import type { ImportEventFragment } from './import.generated';
import { tierChoices, type Correctable } from './settings';

const CREATE = 'create';

const { compare } = new Intl.Collator('fr', { sensitivity: 'base' });

export function TierNames({
  event,
  preview,
  settings,
  onChange,
}: Correctable & { event: ImportEventFragment }): ReactNode {
  const hasChoice = preview.tiers.some(({ name }) => name !== '' || event.tiers.length > 0);
  if (!hasChoice) return null;
  const choices = tierChoices(settings, preview.tiers);

  const canCreate = (name: string): boolean =>
    name !== '' && !event.tiers.some((tier) => compare(tier.name, name) === 0);

  function choose(name: string, value: string): void {
    const isCreated = value === CREATE;
    const chosen = { name, isCreated, tierId: isCreated ? null : value || null };
    onChange({ ...settings, tiers: choices.map((choice) => (choice.name === name ? chosen : choice)) });
  }

  return (
    <Section title="Tarifs">
      <Panel>
        <SimpleGrid columns={{ base: 1, md: 2 }} gap="5">
          {preview.tiers.map(({ name, priceCents, count: people }, index) => (
            <Choice
              key={name}
              label={`${name ? quote(name) : 'Sans tarif dans le fichier'}, ${count(people, 'personne')}`}
              options={[
                ...event.tiers.map((tier) => ({ value: tier.id, label: tier.name })),
                ...(canCreate(name)
                  ? [{ value: CREATE, label: `Créer ce tarif (${formatPrice(priceCents)})` }]
                  : []),
                { value: '', label: 'Aucun tarif' },
              ]}
              value={choices[index]?.isCreated ? CREATE : (choices[index]?.tierId ?? '')}
              onChange={(value) => choose(name, value)}
            />
          ))}
        </SimpleGrid>
        {preview.tiers.some(({ isCreated }) => isCreated) && (
          <Text textStyle="sm" color="fg.muted">
            Un tarif créé ici reçoit un code d’accès, pour ne pas être mis en vente à votre insu.
            {event.tiers.length === 0 && ' Il remplace le prix unique de l’événement.'} Retirez ce code dans
            «&nbsp;Inscriptions et tarifs&nbsp;» pour l’ouvrir à tous.
          </Text>
        )}
      </Panel>
    </Section>
  );
}
