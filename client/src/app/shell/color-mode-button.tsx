import { IconButton } from '@chakra-ui/react';
import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { toggleColorMode, useIsDarkMode } from '../../shared/theme/color-mode';

export function ColorModeButton(): ReactNode {
  const isDark = useIsDarkMode();
  const label = isDark ? 'Passer en mode clair' : 'Passer en mode sombre';
  return (
    <IconButton
      aria-label={label}
      title={label}
      variant="ghost"
      colorPalette="gray"
      onClick={toggleColorMode}
    >
      {isDark ? <Sun /> : <Moon />}
    </IconButton>
  );
}
