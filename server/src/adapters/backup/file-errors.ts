import { messageOf, propertyOf } from '../../kernel/errors.js';

const CAUSES: Record<string, string> = {
  ENOENT: 'ce fichier ou son dossier n’existe pas',
  EISDIR: 'c’est un dossier',
  ENOTDIR: 'un fichier porte le nom du dossier attendu',
  EEXIST: 'un fichier porte le nom du dossier attendu',
  EACCES: 'l’accès est refusé',
  EPERM: 'l’accès est refusé',
  EROFS: 'le disque est en lecture seule',
  ENOSPC: 'le disque est plein',
  EDQUOT: 'le quota du disque est atteint',
};

export function describeFileError(error: unknown): string {
  return CAUSES[propertyOf(error, 'code') ?? ''] ?? messageOf(error);
}
