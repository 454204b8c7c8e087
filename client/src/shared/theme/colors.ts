import { defineSemanticTokens } from '@chakra-ui/react';

type ByMode = Record<'value', Record<'_light' | '_dark', string>>;

const byMode = (paper: string, ink: string): ByMode => ({ value: { _light: paper, _dark: ink } });

/** Warm paper by day, ink by night, and one accent: the red of a stage curtain. */
export const colors = defineSemanticTokens.colors({
  bg: {
    DEFAULT: byMode('#f7f1e6', '#14121a'),
    panel: byMode('#fffcf6', '#1d1a25'),
    subtle: byMode('#f3ebdc', '#191620'),
    muted: byMode('#ece2d0', '#2a2634'),
  },
  fg: {
    DEFAULT: byMode('#261d18', '#f1e9db'),
    muted: byMode('#62544a', '#b8aea6'),
    error: byMode('#a8201a', '#ffa9a0'),
  },
  border: {
    DEFAULT: byMode('#e2d6c1', '#332e3f'),
    // The outline of a field needs a contrast of 3:1.
    emphasized: byMode('#8f806f', '#7a7287'),
    error: byMode('#a8201a', '#ffa9a0'),
  },
  accent: {
    solid: byMode('#8e1f2f', '#b23347'),
    contrast: byMode('#fffcf6', '#fffcf6'),
    fg: byMode('#8e1f2f', '#f4a9ae'),
    subtle: byMode('#f6e3de', '#38202b'),
    muted: byMode('#edcdc7', '#4b2431'),
    emphasized: byMode('#e2b3ad', '#652b3a'),
    border: byMode('#c9918f', '#7d4653'),
    focusRing: byMode('#8e1f2f', '#f4a9ae'),
  },
  gray: {
    fg: byMode('#40342c', '#e0d7cb'),
    subtle: byMode('#ece2d0', '#2a2634'),
    muted: byMode('#e2d6c1', '#332e3f'),
    border: byMode('#cdbfa8', '#4a4458'),
    focusRing: byMode('#8e1f2f', '#f4a9ae'),
  },
  // For text on covers and curtains, which are dark in both modes.
  limelight: { value: '#fdf3dc' },
});
