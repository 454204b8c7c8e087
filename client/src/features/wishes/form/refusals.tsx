import { Flex, Heading, IconButton, Stack, Text } from '@chakra-ui/react';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { QUIET } from '../../../shared/layout/quiet-button';
import { nameTarget, type Target } from '../describe-wishes';
import { Hint } from '../hint';

interface Props {
  refusals: Target[];
  onRemove: (refusal: Target) => void;
}

export function Refusals({ refusals, onRemove }: Props): ReactNode {
  if (refusals.length === 0) return null;

  return (
    <Stack gap="1.5">
      <Heading as="h3" size="md">
        Refus
      </Heading>
      <Hint>La distribution écarte toujours ces rôles.</Hint>
      <Stack as="ul" aria-label="Refus" gap="1.5">
        {refusals.map((refusal) => (
          <Flex as="li" key={refusal.id} ps="3" align="center" bg="bg.muted" rounded="l2">
            <Text flex="1" minW="0" textStyle="sm">
              {nameTarget(refusal)}
            </Text>
            <IconButton
              aria-label={`Ne plus refuser ${refusal.name}`}
              title="Ne plus refuser"
              {...QUIET}
              px="0"
              onClick={() => onRemove(refusal)}
            >
              <X />
            </IconButton>
          </Flex>
        ))}
      </Stack>
    </Stack>
  );
}
