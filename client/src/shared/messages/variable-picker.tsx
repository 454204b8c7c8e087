import { Box, Button, Flex } from '@chakra-ui/react';
import { Braces } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { QueryResult } from '../feedback/query-result';
import { useUsableVariablesQuery, type UsableVariablesQueryVariables } from './variables.generated';

/** Whose variables a text may hold. */
export type VariableScope = UsableVariablesQueryVariables;

interface Props {
  scope: VariableScope;
  onPick: (token: string) => void;
}

function Variables({ scope, onPick }: Props): ReactNode {
  return (
    <QueryResult query={useUsableVariablesQuery({ variables: scope })}>
      {({ messageVariables }) => (
        <Flex role="group" aria-label="Variables" gap="1.5" wrap="wrap" pt="1">
          {messageVariables.map(({ token, label }) => (
            <Button
              key={token}
              variant="outline"
              colorPalette="gray"
              h="auto"
              minH="11"
              maxW="full"
              px="3"
              whiteSpace="normal"
              fontWeight="normal"
              rounded="full"
              onClick={() => onPick(token)}
            >
              {label}
            </Button>
          ))}
        </Flex>
      )}
    </QueryResult>
  );
}

/** `field` is the label of the text that it writes in. */
export function VariablePicker({ field, scope, onPick }: Props & { field: string }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);

  function pick(token: string): void {
    setIsOpen(false);
    onPick(token);
  }

  return (
    <Box w="full" mb={isOpen ? '0' : '-3'}>
      <Button
        variant="ghost"
        px="2"
        aria-label={`Insérer une variable\u00a0: ${field}`}
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      >
        <Braces />
        Insérer une variable
      </Button>
      {isOpen && <Variables scope={scope} onPick={pick} />}
    </Box>
  );
}
