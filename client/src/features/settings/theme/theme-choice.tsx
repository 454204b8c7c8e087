import { SunMoon } from 'lucide-react';
import type { ReactNode } from 'react';
import { RadioCards } from '../../../shared/forms/radio-cards';
import { Topic } from '../../../shared/layout/topic';
import { chooseColorMode, useColorMode } from '../../../shared/theme/color-mode';

const MODES = {
  light: { label: 'Clair', hint: 'Encre sur papier.' },
  dark: { label: 'Sombre', hint: 'Plus discret dans un jeu de nuit.' },
  system: { label: 'Système', hint: 'Suit le réglage de l’appareil.' },
};

export function ThemeChoice(): ReactNode {
  return (
    <Topic icon={SunMoon} title="Apparence" lead="Votre choix s’applique aussitôt, sur cet appareil.">
      <RadioCards label="Thème" options={MODES} value={useColorMode()} onChange={chooseColorMode} />
    </Topic>
  );
}
