import { Box, IconButton, Input, type InputProps } from '@chakra-ui/react';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';

/** Twelve characters are hard to type blind on a phone. */
export function PasswordInput(props: InputProps): ReactNode {
  const [isShown, setIsShown] = useState(false);
  return (
    <Box pos="relative" w="full">
      <Input
        {...props}
        type={isShown ? 'text' : 'password'}
        autoCapitalize="none"
        spellCheck={false}
        pe="12"
      />
      <IconButton
        aria-label={isShown ? 'Masquer la saisie' : 'Afficher la saisie'}
        variant="plain"
        colorPalette="gray"
        pos="absolute"
        top="0"
        right="0"
        onClick={() => setIsShown(!isShown)}
      >
        {isShown ? <EyeOff /> : <Eye />}
      </IconButton>
    </Box>
  );
}
