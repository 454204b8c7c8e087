import { memo, useCallback, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useController, type Control, type FieldError } from 'react-hook-form';
import { Choice } from '../../../shared/forms/choice';
import { inSentence } from '../../../shared/format/names';

import { characterOptions, nameOf } from '../character-options';
import { RemovableText } from '../editor/removable-text';
import { useAskedField } from '../editor/use-asked-field';
import type { CharacterNameFragment } from './intrigue-dialogs.generated';
import { partLabel, type IntrigueInput, type IntrigueValues } from './intrigue-values';

interface Props {
  control: Control<IntrigueValues, unknown, IntrigueInput>;
  characters: CharacterNameFragment[];
}

interface PartProps {
  id: string;
  name: string;
  value: string;
  error: FieldError | undefined;
  takesFocus: boolean;
  /** Null takes the character out. */
  onWrite: (id: string, text: string | null) => void;
}

// Typing in one text must not draw the twenty others again.
const Part = memo(function Part({ id, name, onWrite, ...text }: PartProps): ReactNode {
  return (
    <RemovableText
      {...text}
      label={partLabel(name)}
      rows={3}
      onChange={(edited) => onWrite(id, edited)}
      removeLabel={`Retirer ${inSentence(name)}`}
      onRemove={() => onWrite(id, null)}
    />
  );
});

/** A text for each character. A link may ask for one who is not in the intrigue: they join it once it is written. */
export function PartFields({ control, characters }: Props): ReactNode {
  const { field, fieldState } = useController({ control, name: 'parts' });
  const { value: parts, onChange } = field;
  const asked = useAskedField();
  const [focusedId, setFocusedId] = useState(characters.find(({ id }) => asked === `parts.${id}`)?.id);
  const shown = focusedId && !(focusedId in parts) ? { ...parts, [focusedId]: '' } : parts;
  const others = characters.filter(({ id }) => !(id in shown));

  const errors = fieldState.error as Partial<Record<number, { text?: FieldError }>> | undefined;

  const latest = useRef(parts);
  useLayoutEffect(() => void (latest.current = parts));
  const write = useCallback<PartProps['onWrite']>(
    (id, text) => {
      if (text === null) setFocusedId(undefined);
      const kept = Object.entries(latest.current).filter(([key]) => key !== id);
      onChange(text === null ? Object.fromEntries(kept) : { ...latest.current, [id]: text });
    },
    [onChange],
  );

  function add(id: string): void {
    setFocusedId(id);
    write(id, '');
  }

  return (
    <>
      {Object.entries(shown).map(([id, text], index) => (
        <Part
          key={id}
          id={id}
          name={nameOf(id, characters)}
          value={text}
          error={errors?.[index]?.text}
          takesFocus={id === focusedId}
          onWrite={write}
        />
      ))}
      {others.length > 0 && (
        <Choice label="Impliquer un personnage" options={characterOptions(others)} value="" onChange={add} />
      )}
      {characters.length === 0 && 'Créez d’abord des personnages, pour les impliquer ici.'}
    </>
  );
}
