import { type Module, scopeOfEventId } from '../../kernel/module.js';
import { CharacterTransferResolver } from './characters/character-transfer.resolver.js';
import { forgetOldImportFiles, ImportFile } from './importing/import-file.js';
import { ImportRecord } from './importing/import-record.entity.js';
import { TransferResolver } from './transfer.resolver.js';
import { WishesImportResolver } from './wishes/wishes-import.resolver.js';

export { exportArchive } from './archive/export-archive.js';
export { importArchive } from './archive/import-archive.js';
export { guessMapping } from './columns/guess-mapping.js';
export { ExportedFile, FormatEnum, writeExport } from './exporting/exported-file.js';
export { storeImportFile } from './importing/import-file.js';
export { readPeople } from './people/read-people.js';
export type { Ambiguity, Choices } from './people/reading.js';
export { standaloneProblem } from './wishes/standalone-problem.js';

export const transferModule: Module = {
  entities: [ImportFile, ImportRecord],
  resolvers: [TransferResolver, CharacterTransferResolver, WishesImportResolver],
  scopes: {
    'Query.importPreview': scopeOfEventId,
    'Query.participantsFile': scopeOfEventId,
    'Query.accountingFile': scopeOfEventId,
    'Mutation.applyImport': scopeOfEventId,
    'Query.charactersImportPreview': scopeOfEventId,
    'Query.charactersFile': scopeOfEventId,
    'Mutation.importCharacters': scopeOfEventId,
    'Query.wishesImportPreview': scopeOfEventId,
    'Mutation.importWishes': scopeOfEventId,
  },
  sweeps: [forgetOldImportFiles],
};
