import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';

const focus = (button: HTMLElement | null): void => button?.focus();

interface Props {
  label: string;
  name: string;
  /** For a choice just made, whose button has left the page. */
  takesFocus: boolean;
  onClear: () => void;
}

/** Stands in for a search field that has its answer. */
export function Picked({ label, name, takesFocus, onClear }: Props): ReactNode {
  return (
    <Stack gap="1.5" minW="0">
      <Text textStyle="sm" fontWeight="medium">
        {label}
      </Text>
      <Flex gap="2" align="center" justify="space-between" ps="3" borderWidth="1px" rounded="l2">
        <Text minW="0" overflowWrap="anywhere">
          {name}
        </Text>
        <Button
          ref={takesFocus ? focus : undefined}
          variant="ghost"
          aria-label={`Retirer ${name}`}
          onClick={onClear}
        >
          Retirer
        </Button>
      </Flex>
    </Stack>
  );
}
