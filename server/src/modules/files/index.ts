import type { Module } from '../../kernel/module.js';
import { StoredFile } from './stored-file.entity.js';

export { openSignedFile, signedFilePath } from './signed-files.js';
export { StoredFile } from './stored-file.entity.js';
export { copyEventFile, type FileContent, storeFile } from './store-file.js';
export { reencodeImage, refuseLargeUpload, refuseUpload, type Upload } from './uploads.js';

export const filesModule: Module = { entities: [StoredFile] };
