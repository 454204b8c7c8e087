import type { ReactNode } from 'react';
import { ofName } from '../format/names';
import { StoryPicture } from './story-picture';

export function Portrait({ id, name, size = '20' }: { id: string; name: string; size?: string }): ReactNode {
  return (
    <StoryPicture id={id} alt={`Portrait ${ofName(name)}`} boxSize={size} objectFit="cover" flexShrink="0" />
  );
}
