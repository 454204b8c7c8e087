import { Text } from '@chakra-ui/react';
import { DatabaseBackup } from 'lucide-react';
import type { ReactNode } from 'react';
import { Notice } from '../../shared/feedback/notice';
import { formatDayAndTime } from '../../shared/format/dates';
import { formatFileSize } from '../../shared/format/file-size';
import { capitalize, count } from '../../shared/format/text';
import { deviceTimeZone } from '../../shared/format/time-zones';
import { Detail, Details } from '../../shared/layout/details';
import { Topic } from '../../shared/layout/topic';
import { DownloadBackup } from './download-backup';
import type { BackupStateFragment } from './system.generated';

interface Props {
  state: BackupStateFragment;
  isEmbedded: boolean;
  canDownload: boolean;
}

const when = (instant: string): string => formatDayAndTime(instant, deviceTimeZone());

export function Backups({ state, isEmbedded, canDownload }: Props): ReactNode {
  const { dueAt, isLate, keepDays, last, failure } = state;
  return (
    <Topic
      icon={DatabaseBackup}
      title="Sauvegardes"
      lead="Chacune contient toute la base et les fichiers joints, mais pas la clé du site. Gardez-en une copie sur une autre machine."
    >
      <Trouble {...state} />
      <Details>
        <Detail label="Dernière sauvegarde automatique">
          {last ? (
            <>
              {capitalize(when(last.savedAt))}&nbsp;· {formatFileSize(last.sizeBytes)}
              <Text textStyle="sm" color="fg.muted" overflowWrap="anywhere">
                {last.path}, sur {last.host}
              </Text>
            </>
          ) : (
            'Aucune pour l’instant'
          )}
        </Detail>
        {dueAt && !isLate && !failure && <Detail label="Prochaine">{capitalize(when(dueAt))}</Detail>}
        {dueAt && <Detail label="Conservation">{count(keepDays, 'jour')}</Detail>}
      </Details>
      {canDownload ? (
        <DownloadBackup pausesSite={isEmbedded} />
      ) : (
        <Text textStyle="sm" color="fg.muted">
          Seul un super administrateur peut télécharger une sauvegarde.
        </Text>
      )}
    </Topic>
  );
}

function Trouble({ dueAt, isLate, failure }: BackupStateFragment): ReactNode {
  if (!dueAt) {
    return (
      <Notice status="warning" title="Les sauvegardes automatiques sont désactivées.">
        <p>Le réglage BACKUP_HOURS du serveur permet de les rétablir.</p>
      </Notice>
    );
  }
  if (failure) {
    return (
      <Notice status="error" title={`La sauvegarde du ${when(failure.failedAt)} a échoué.`}>
        <Text overflowWrap="anywhere">{failure.reason}</Text>
        <p>Le serveur réessaie toutes les heures.</p>
      </Notice>
    );
  }
  return (
    isLate && <Notice status="warning" title={`La sauvegarde prévue le ${when(dueAt)} est en retard.`} />
  );
}
