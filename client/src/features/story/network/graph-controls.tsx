import { Flex, IconButton } from '@chakra-ui/react';
import { useReactFlow } from '@xyflow/react';
import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactNode } from 'react';

const STEP = 1.5;

export function GraphControls({ onFit }: { onFit: () => void }): ReactNode {
  const { getZoom, zoomTo } = useReactFlow();
  const controls = [
    { label: 'Zoomer', icon: ZoomIn, act: () => void zoomTo(getZoom() * STEP) },
    { label: 'Dézoomer', icon: ZoomOut, act: () => void zoomTo(getZoom() / STEP) },
    { label: 'Tout voir', icon: Maximize, act: onFit },
  ];
  return (
    <Flex pos="absolute" bottom="2" left="2" zIndex="5" gap="1.5" colorPalette="gray">
      {controls.map(({ label, icon: Icon, act }) => (
        <IconButton
          key={label}
          aria-label={label}
          title={label}
          variant="outline"
          bg="bg.panel"
          onClick={act}
        >
          <Icon />
        </IconButton>
      ))}
    </Flex>
  );
}
