import { Box, Flex, Grid, Heading, Stack, Text } from '@chakra-ui/react';
import { Eye, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { Modal } from '../../../shared/dialogs/modal';
import { formatPriceRange } from '../../../shared/format/money';
import { hasTiers } from '../form/tier-prices';
import { EventPreview } from './event-preview';
import type { CopySourceFragment } from './event-wizard.generated';
import { StepList } from './step-list';
import type { Wizard } from './use-wizard';
import { WizardStep } from './wizard-step';

interface Props {
  wizard: Wizard;
  source?: CopySourceFragment;
  onStartOver: () => void;
}

export function WizardScreen({ wizard, source, onStartOver }: Props): ReactNode {
  const preview = (
    <EventPreview
      values={wizard.values}
      cover={wizard.cover ?? source?.coverThumbnailUrl}
      price={hasTiers(source) ? formatPriceRange(source.priceCents, source.highestPriceCents) : undefined}
    />
  );
  return (
    <Grid templateColumns={{ base: 'minmax(0, 1fr)', xl: 'minmax(0, 1fr) 20rem' }} gap="8" alignItems="start">
      <Stack gap="4">
        <StepList wizard={wizard} />
        <WizardStep wizard={wizard} source={source} />
        <DialogButton
          hideFrom="xl"
          variant="outline"
          dialog={(close) => (
            <Modal kind="form" title="Aperçu" onDismiss={close}>
              {preview}
            </Modal>
          )}
        >
          <Eye />
          Voir l’aperçu
        </DialogButton>
        {wizard.hasDraft && (
          <Flex justify="space-between" align="center" gap="2">
            <Text textStyle="sm" color="fg.muted">
              Brouillon gardé sur cet appareil.
            </Text>
            <ConfirmButton
              variant="ghost"
              colorPalette="gray"
              question="Recommencer&nbsp;?"
              consequence="Ce brouillon sera effacé."
              confirmLabel="Effacer le brouillon"
              onConfirm={onStartOver}
            >
              <RotateCcw />
              Recommencer
            </ConfirmButton>
          </Flex>
        )}
      </Stack>
      <Box as="section" aria-label="Aperçu" hideBelow="xl" pos="sticky" top="20">
        <Heading size="md" pt="3" pb="7" color="fg.muted">
          Aperçu
        </Heading>
        {preview}
      </Box>
    </Grid>
  );
}
