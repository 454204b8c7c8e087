import type { ReactNode } from 'react';
import { ListDetail, TextDetail } from '../editor/text-details';
import type { IntrigueCardFragment } from './intrigue-card.generated';
import { partLabel } from './intrigue-values';

export function CourseTexts({ intrigue }: { intrigue: IntrigueCardFragment }): ReactNode {
  return (
    <>
      <ListDetail label="Phases" texts={intrigue.phases} />
      <TextDetail label="Résolution" text={intrigue.resolution} />
    </>
  );
}

export function PartTexts({ intrigue }: { intrigue: IntrigueCardFragment }): ReactNode {
  if (intrigue.parts.length === 0) return <TextDetail label="Personnages" text={null} />;
  return intrigue.parts.map(({ character, text }) => (
    <TextDetail key={character.id} label={partLabel(character.name)} text={text} />
  ));
}
