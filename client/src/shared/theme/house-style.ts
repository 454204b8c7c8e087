import { defineConfig } from '@chakra-ui/react';
import { colors } from './colors';

const fieldOutline = { bg: 'bg.panel', borderColor: 'border.emphasized', focusRingWidth: '2px' };

// The large size gives 44 px targets, and 16 px text, below which phones zoom in on a field.
const textControl = { variants: { variant: { outline: fieldOutline } }, defaultVariants: { size: 'lg' } };

export const houseStyle = defineConfig({
  globalCss: {
    // The padding keeps a focused control clear of the top and bottom bars.
    html: { colorPalette: 'accent', scrollPaddingBlock: '5rem', overflowWrap: 'break-word' },
    'html.dark': { colorScheme: 'dark' },
    '*::placeholder, *[data-placeholder]': { color: 'fg.muted' },
    '*': {
      _motionReduce: { animationDuration: '0s !important', transitionDuration: '0s !important' },
      _print: { background: 'none !important', boxShadow: 'none !important' },
    },
  },
  theme: {
    tokens: {
      fonts: {
        heading: { value: 'Cinzel, Georgia, serif' },
        body: { value: '"Inter Variable", system-ui, sans-serif' },
        book: { value: '"Iowan Old Style", Charter, "Palatino Linotype", Georgia, "Noto Serif", serif' },
      },
      sizes: {
        topBar: { value: '3.75rem' },
        bottomBar: { value: 'calc(3.75rem + env(safe-area-inset-bottom))' },
      },
    },
    semanticTokens: {
      colors,
      radii: { l2: { value: '{radii.lg}' }, l3: { value: '{radii.xl}' } },
    },
    recipes: {
      badge: { base: { borderRadius: 'full' }, variants: { size: { sm: { px: '2.5', minH: '6' } } } },
      button: {
        base: { fontWeight: 'semibold', maxW: 'full' },
        variants: {
          size: { lg: { textStyle: 'sm', px: '4', gap: '2', _icon: { width: '4.5', height: '4.5' } } },
        },
        defaultVariants: { size: 'lg' },
      },
      heading: { base: { textWrap: 'balance', overflowWrap: 'anywhere' } },
      input: textControl,
      textarea: textControl,
    },
    slotRecipes: {
      field: { slots: [], base: { errorText: { textStyle: 'sm' }, helperText: { textStyle: 'sm' } } },
      nativeSelect: {
        slots: [],
        variants: { variant: { outline: { field: fieldOutline } } },
        defaultVariants: { size: 'lg' },
      },
    },
  },
});
