import { SimpleGrid, Text } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { Detail } from '../../../shared/layout/details';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import { SafetyDialog } from './safety-dialog';
import { summarizeSafety, toSafetyValues } from './safety-values';
import type { SafetyRulesFragment } from './safety.generated';

export function Safety({ event }: { event: SafetyRulesFragment }): ReactNode {
  const edit = (
    <DialogButton
      aria-label="Modifier la sécurité"
      variant="outline"
      dialog={(close) => <SafetyDialog event={event} onClose={close} />}
    >
      <Pencil />
      Modifier
    </DialogButton>
  );
  return (
    <Section title="Sécurité" actions={edit}>
      <Panel>
        <SimpleGrid as="dl" columns={{ base: 1, sm: 2 }} gap="4">
          {Object.values(summarizeSafety(toSafetyValues(event))).map(({ label, text }) => (
            <Detail key={label} label={label}>
              {text}
            </Detail>
          ))}
        </SimpleGrid>
        <Text textStyle="sm" color="fg.muted">
          Une personne mineure a toujours besoin de l’accord d’un responsable légal, donné par un lien reçu
          par e-mail ou sur papier. Tant qu’il manque, la liste des participants et l’accueil le signalent.
        </Text>
      </Panel>
    </Section>
  );
}
