import { Box, Button, chakra, IconButton } from '@chakra-ui/react';
import { ScanLine, X } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { Notice } from '../../shared/feedback/notice';
import { explainCameraFailure, startCamera } from './start-camera';

interface Props {
  onCode: (code: string) => void;
}

export function Scanner({ onCode }: Props): ReactNode {
  const [{ isOn, problem }, setCamera] = useState<{ isOn: boolean; problem?: string }>({ isOn: false });
  const video = useRef<HTMLVideoElement>(null);
  const report = useEffectEvent(onCode);

  useEffect(() => {
    if (!isOn || !video.current) return;
    let isWanted = true;
    const started = startCamera(video.current, (code) => report(code)).catch((error: unknown) => {
      if (isWanted) setCamera({ isOn: false, problem: explainCameraFailure(error) });
    });
    return () => {
      isWanted = false;
      void started.then((stop) => stop?.());
    };
  }, [isOn]);

  if (!isOn) {
    return (
      <>
        <Button size="xl" onClick={() => setCamera({ isOn: true })}>
          <ScanLine />
          Scanner les billets
        </Button>
        {problem && (
          <Notice status="warning" title={problem}>
            Vous pouvez chercher chaque personne par son nom.
          </Notice>
        )}
      </>
    );
  }
  return (
    <Box pos="relative" h={{ base: '52', md: '72' }} bg="black" rounded="l3" overflow="hidden">
      <chakra.video
        ref={video}
        aria-label="Image de la caméra"
        muted
        playsInline
        boxSize="full"
        objectFit="cover"
      />
      <Box
        pos="absolute"
        inset="0"
        m="auto"
        h="80%"
        aspectRatio="1"
        borderWidth="3px"
        borderColor="limelight"
        boxShadow="0 0 0 100vmax #0007"
        rounded="l3"
      />
      <IconButton
        aria-label="Éteindre la caméra"
        pos="absolute"
        top="2"
        right="2"
        onClick={() => setCamera({ isOn: false })}
      >
        <X />
      </IconButton>
    </Box>
  );
}
