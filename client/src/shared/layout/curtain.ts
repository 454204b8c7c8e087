import { chakra } from '@chakra-ui/react';

const spotlight = 'radial-gradient(ellipse 55% 85% at 50% 45%, #8e1f2f 25%, #8e1f2f00 100%)';
const shade = 'linear-gradient(#14040899, #14040800 35%, #140408a6)';
const folds = 'repeating-linear-gradient(90deg, #43101a 0, #741a29 26px, #5c1421 44px, #43101a 58px)';

/** Red velvet under a spotlight, with its content centred on it. */
export const Curtain = chakra('div', {
  base: {
    display: 'flex',
    flexDirection: 'column',
    alignItems: 'center',
    textAlign: 'center',
    color: 'limelight',
    bgColor: '#741a29',
    bgImage: `${spotlight}, ${shade}, ${folds}`,
    borderBottom: '3px solid #c9a45c',
  },
});
