import type { ReactNode } from 'react';
import { Detail } from '../../../shared/layout/details';
import { ListDetail, TextDetail } from '../editor/text-details';
import type { PlayerTextsFragment } from './player-texts.generated';

export function PlayerTexts({ character }: { character: PlayerTextsFragment }): ReactNode {
  const { background, motivations, secrets, costume, contentTags } = character;
  return (
    <>
      <TextDetail label="Histoire personnelle" text={background} />
      <ListDetail label="Motivations" texts={motivations} />
      <ListDetail label="Secrets" texts={secrets} />
      <TextDetail label="Costume" text={costume} />
      <Detail label="Thèmes sensibles">{contentTags?.length ? contentTags.join(', ') : '—'}</Detail>
    </>
  );
}
