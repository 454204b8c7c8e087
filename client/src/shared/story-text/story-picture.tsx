import { chakra, type HTMLChakraProps } from '@chakra-ui/react';
import { ImageOff } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { fetchFile } from '../api/fetch-file';

const LOOK = { display: 'block', maxW: 'full', rounded: 'l2' };

async function fetchPicture(id: string, signal: AbortSignal): Promise<Blob> {
  const response = await fetchFile(`/story-files/${id}`, signal);
  if (!response.ok) throw new Error(`Picture refused with status ${response.status}.`);
  return response.blob();
}

/** Undefined while it loads, and null if it cannot. */
function usePictureAddress(id: string): string | null | undefined {
  const [loaded, setLoaded] = useState<{ id: string; address: string | null }>();
  useEffect(() => {
    const request = new AbortController();
    let address = '';
    fetchPicture(id, request.signal).then(
      (blob) => setLoaded({ id, address: (address = URL.createObjectURL(blob)) }),
      () => request.signal.aborted || setLoaded({ id, address: null }),
    );
    return () => {
      request.abort();
      URL.revokeObjectURL(address);
    };
  }, [id]);
  return loaded?.id === id ? loaded.address : undefined;
}

type Props = Omit<HTMLChakraProps<'span'>, 'id'> & { id: string; alt: string };

/** A portrait or an inline picture. It needs the reader's token, which a plain `src` would not send. */
export function StoryPicture({ id, alt, ...look }: Props): ReactNode {
  const address = usePictureAddress(id);
  if (address) return <chakra.img src={address} alt={alt} {...LOOK} maxH="70dvh" {...look} />;
  return (
    <chakra.span
      role="img"
      aria-label={address === null ? 'Image indisponible' : 'Chargement de l’image'}
      {...LOOK}
      display="grid"
      placeItems="center"
      {...(look.boxSize === undefined && { w: '40', h: '24' })}
      bg="bg.muted"
      color="fg.muted"
      {...look}
    >
      {address === null && <ImageOff />}
    </chakra.span>
  );
}
