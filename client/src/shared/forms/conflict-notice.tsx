import { Button, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Notice } from '../feedback/notice';
import { Detail, Details } from '../layout/details';
import { Panel } from '../layout/panel';
import { Prose } from '../layout/prose';
import type { Conflict } from './use-versioned-form';

export function ConflictNotice({ theirChanges, keepMine, takeTheirs }: Conflict): ReactNode {
  return (
    <Notice status="warning" title="Une autre version a été enregistrée pendant votre saisie.">
      <p>
        Votre texte est intact. Si vous le gardez, seuls les champs que vous avez modifiés remplacent ceux de
        l’autre version.
      </p>
      {theirChanges.length > 0 && (
        <Panel w="full" color="fg">
          <Details>
            {theirChanges.map(({ label, text }) => (
              <Detail key={label} label={`${label} (autre version)`}>
                <Prose text={text || '—'} />
              </Detail>
            ))}
          </Details>
        </Panel>
      )}
      <Flex gap="2" wrap="wrap" colorPalette="accent">
        <Button onClick={keepMine}>Garder ma version</Button>
        <Button variant="outline" onClick={takeTheirs}>
          Prendre l’autre version
        </Button>
      </Flex>
    </Notice>
  );
}
