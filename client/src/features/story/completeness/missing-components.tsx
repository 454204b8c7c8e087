import { Flex, Text } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StoryComponent } from '../../../shared/api/schema.generated';
import { ButtonLink } from '../../../shared/layout/button-link';
import { AskIconButton } from '../assistant/ask/ask-button';
import type { CompletenessFragment } from './completeness.generated';
import { COMPONENTS } from './components';

interface Props {
  event: CompletenessFragment;
  missing: StoryComponent[];
}

export function MissingComponents({ event: { id, viewerCan }, missing }: Props): ReactNode {
  return (
    <Flex as="ul" gap="2" wrap="wrap" align="center">
      {missing.map((component) => {
        const { label, editor } = COMPONENTS[component];
        const canAdd = component === 'TEMPLATES' ? viewerCan.sendMessages : viewerCan.writeStory;
        const canGenerate = canAdd && viewerCan.writeStory;
        return (
          <Flex as="li" key={component} smDown={canAdd ? { w: 'full' } : undefined}>
            {canAdd ? (
              <ButtonLink
                to={`/events/${id}${editor}`}
                aria-label={`Ajouter\u00a0: ${label}`}
                variant="outline"
                flex="auto"
                justifyContent="start"
                px="3"
                roundedEnd={canGenerate ? 'none' : undefined}
              >
                <Plus />
                {label}
              </ButtonLink>
            ) : (
              <Text px="3" py="1" textStyle="sm" bg="bg.muted" rounded="full">
                {label}
              </Text>
            )}
            {canGenerate && (
              <AskIconButton
                eventId={id}
                task={component}
                label={label}
                variant="outline"
                roundedStart="none"
                ms="-1px"
              />
            )}
          </Flex>
        );
      })}
    </Flex>
  );
}
