import { Box, Stack } from '@chakra-ui/react';
import { Database as DatabaseIcon, Layers, Table } from 'lucide-react';
import type { ReactNode } from 'react';
import { DataTable } from '../../shared/charts/data-table';
import { QueryResult } from '../../shared/feedback/query-result';
import { formatFileSize } from '../../shared/format/file-size';
import { count } from '../../shared/format/text';
import { Detail, Details } from '../../shared/layout/details';
import { Disclosure } from '../../shared/layout/disclosure';
import { Topic } from '../../shared/layout/topic';
import { useDatabaseStateQuery } from './system.generated';

export function Database(): ReactNode {
  return (
    <QueryResult query={useDatabaseStateQuery()}>
      {({ databaseState: { isEmbedded, version, sizeBytes, largestTables, migrations } }) => (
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
            <Details>
              <Detail label="Version">PostgreSQL {version}</Detail>
              <Detail label="Taille">{formatFileSize(sizeBytes)}</Detail>
            </Details>
          </Topic>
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
