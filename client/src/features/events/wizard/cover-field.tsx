import { Button, Flex, Image, Stack, Text } from '@chakra-ui/react';
import { ImagePlus } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useAction } from '../../../shared/api/use-action';
import { toCoverPicture } from './cover-picture';

interface Props {
  cover: string | null;
  /** The picture that a copy keeps unless another is chosen. */
  inherited?: string | null;
  onChange: (cover: string | null) => void;
}

export function CoverField({ cover, inherited, onChange }: Props): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const shown = cover ?? inherited;
  const pick = useAction(async () => {
    const file = picker.current?.files?.[0];
    if (!picker.current || !file) return;
    // Otherwise, picking the same file again would do nothing.
    picker.current.value = '';
    onChange(await toCoverPicture(file));
  });

  return (
    <Stack role="group" aria-label="Image de couverture" gap="1.5" textStyle="sm">
      <Text fontWeight="medium">Image de couverture</Text>
      <Flex gap="2" wrap="wrap">
        {shown && <Image src={shown} alt="Couverture choisie" h="11" rounded="l2" />}
        <input ref={picker} hidden type="file" accept="image/*" onChange={pick.run} />
        <Button variant="outline" loading={pick.isRunning} onClick={() => picker.current?.click()}>
          <ImagePlus />
          {shown ? 'Changer' : 'Choisir une image'}
        </Button>
        {cover && (
          <Button variant="ghost" colorPalette="gray" onClick={() => onChange(null)}>
            Retirer
          </Button>
        )}
      </Flex>
      {pick.failure && (
        <Text role="alert" color="fg.error" fontWeight="medium">
          Ce fichier est illisible. Choisissez une image JPEG, PNG ou WebP.
        </Text>
      )}
      {!shown && <Text color="fg.muted">Sans image, un décor est dessiné pour votre événement.</Text>}
    </Stack>
  );
}
