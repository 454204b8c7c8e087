import type { ReactNode } from 'react';
import { Detail, Details } from '../../../../shared/layout/details';
import { Portrait } from '../../../../shared/story-text/portrait';
import { TextDetail } from '../../editor/text-details';
import { CharacterBadges } from '../character-badges';
import { GENDERS } from '../character-labels';
import { PlayerTexts } from '../player-texts';
import { CharacterLayout } from './character-layout';
import type { CharacterPageFragment } from './character-screen.generated';

export function CharacterReading({ character }: { character: CharacterPageFragment }): ReactNode {
  const { name, portraitId, description, gender, isInWhoIsWho, masterNotes } = character;
  return (
    <CharacterLayout
      character={character}
      forEveryone={
        <>
          {portraitId && <Portrait id={portraitId} name={name} size="40" />}
          <Details>
            <TextDetail label="Description" text={description} />
            <Detail label="Qui est qui">{isInWhoIsWho ? 'Y figure' : 'N’y figure pas'}</Detail>
          </Details>
        </>
      }
      forPlayer={
        <Details>
          <Detail label="Genre">{gender && GENDERS[gender].label}</Detail>
          <PlayerTexts character={character} />
        </Details>
      }
      forTeam={
        <>
          <CharacterBadges character={character} />
          <Details>
            <TextDetail label="Notes des MJ" text={masterNotes} />
          </Details>
        </>
      }
    />
  );
}
