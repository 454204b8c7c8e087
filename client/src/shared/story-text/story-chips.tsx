import { chakra } from '@chakra-ui/react';
import { use, type ReactNode } from 'react';
import { inSentence } from '../format/names';
import { CastContext } from './cast-context';
import type { Agreement } from './syntax';

const Chip = chakra('span', {
  base: { px: '1', py: '0.5', rounded: 'sm', boxDecorationBreak: 'clone' },
  variants: {
    look: {
      mention: { bg: 'accent.subtle', color: 'accent.fg', fontWeight: 'medium' },
      agreement: { bg: 'bg.muted', color: 'fg' },
      deleted: { color: 'fg.error', outline: '1px dashed', outlineOffset: '-1px' },
    },
  },
});

export function MentionChip({ id, name }: { id: string; name: string }): ReactNode {
  const names = use(CastContext)?.names;
  if (names && !names.has(id)) return <Chip look="deleted">{name} (personnage supprimé)</Chip>;
  return <Chip look="mention">{names?.get(id) ?? name}</Chip>;
}

export function AgreementChip({ forms, characterId }: Agreement): ReactNode {
  const names = use(CastContext)?.names;
  const name = characterId && names?.get(characterId);
  const isDeleted = Boolean(characterId && names && !name);
  return (
    <Chip look={isDeleted ? 'deleted' : 'agreement'}>
      {forms.join('|')}
      {(name ?? isDeleted) && (
        <chakra.small color="fg.muted"> ({name ? inSentence(name) : 'personnage supprimé'})</chakra.small>
      )}
    </Chip>
  );
}
