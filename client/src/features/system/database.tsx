import { Box, Stack } from '@chakra-ui/react';
import { Database as DatabaseIcon, Layers, Table } from 'lucide-react';
import type { ReactNode } from 'react';
import { DataTable } from '../../shared/charts/data-table';
import { Notice } from '../../shared/feedback/notice';
import { QueryResult } from '../../shared/feedback/query-result';
import { formatFileSize } from '../../shared/format/file-size';
import { count } from '../../shared/format/text';
import { Detail, Details } from '../../shared/layout/details';
import { Disclosure } from '../../shared/layout/disclosure';
import { Topic } from '../../shared/layout/topic';
import { Backups } from './backups';
import { useDatabaseStateQuery } from './system.generated';

export function Database({ isSuperadmin }: { isSuperadmin: boolean }): ReactNode {
  return (
    <QueryResult query={useDatabaseStateQuery()}>
      {({ databaseState: { isEmbedded, version, sizeBytes, largestTables, migrations }, backupState }) => (
        <Stack gap="5">
          <Topic
            icon={DatabaseIcon}
            title="Moteur"
            lead={
              isEmbedded
                ? 'La base est intégrée au serveur du site.'
                : 'La base est sur un serveur PostgreSQL.'
            }
          >
            {isEmbedded && (
              <Notice status="warning" title="Une coupure de courant peut faire perdre des données.">
                <p>
                  La base intégrée convient pour essayer le site. Pour un usage réel, passez à un serveur
                  PostgreSQL&nbsp;: il suffit d’y restaurer une sauvegarde.
                </p>
              </Notice>
            )}
            <Details>
              <Detail label="Version">PostgreSQL {version}</Detail>
              <Detail label="Taille">{formatFileSize(sizeBytes)}</Detail>
            </Details>
          </Topic>
          <Backups state={backupState} isEmbedded={isEmbedded} canDownload={isSuperadmin} />
          <Topic icon={Table} title="Plus grandes tables" lead="Leurs index sont comptés.">
            <DataTable
              title="Plus grandes tables"
              columns={['Table', 'Taille (ko)']}
              rows={largestTables.map((table) => [table.name, Math.ceil(table.sizeBytes / 1024)])}
            />
          </Topic>
          <Topic
            icon={Layers}
            title="Migrations"
            lead="Le serveur applique de lui-même les nouvelles à son démarrage."
          >
            <Disclosure summary={count(migrations.length, 'migration appliquée', 'migrations appliquées')}>
              <Box as="ol" listStyle="decimal" ps="7" textStyle="sm" lineHeight="tall">
                {migrations.map((name) => (
                  <li key={name}>{name}</li>
                ))}
              </Box>
            </Disclosure>
          </Topic>
        </Stack>
      )}
    </QueryResult>
  );
}
