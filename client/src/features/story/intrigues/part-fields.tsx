import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { get, useController, type Control, type FieldError } from 'react-hook-form';
import { Choice } from '../../../shared/forms/choice';
import { inSentence } from '../../../shared/format/names';
import { useUrlParameters } from '../../../shared/url/use-url-state';
import { characterOptions, nameOf } from '../character-options';
import { RemovableText } from '../editor/removable-text';
import type { CharacterNameFragment } from './intrigue-dialogs.generated';
import { partLabel, type IntrigueInput, type IntrigueValues } from './intrigue-values';

interface Props {
  control: Control<IntrigueValues, unknown, IntrigueInput>;
  characters: CharacterNameFragment[];
}

/** A text for each character. `?character=` goes to that one's, which is added if need be. */
export function PartFields({ control, characters }: Props): ReactNode {
  const { field, fieldState } = useController({ control, name: 'parts' });
  const { value: parts, onChange } = field;
  const [params, update] = useUrlParameters();
  const askedId = characters.find(({ id }) => id === params.get('character'))?.id;
  const [focusedId, setFocusedId] = useState(askedId);
  const others = characters.filter(({ id }) => !(id in parts));

  const addAsked = useEffectEvent((id: string) => {
    if (!(id in parts)) onChange({ ...parts, [id]: '' });
    // Or a reload would bring back a character who has since been taken out.
    update({ character: '' }, { replace: true });
  });
  useEffect(() => {
    if (askedId) addAsked(askedId);
  }, [askedId]);

  function add(id: string): void {
    setFocusedId(id);
    onChange({ ...parts, [id]: '' });
  }

  return (
    <>
      {Object.entries(parts).map(([id, text], index, all) => {
        const name = nameOf(id, characters);
        return (
          <RemovableText
            key={id}
            label={partLabel(name)}
            value={text}
            rows={3}
            error={get(fieldState.error, `${index}.text`) as FieldError | undefined}
            takesFocus={id === focusedId}
            onChange={(edited) => onChange({ ...parts, [id]: edited })}
            removeLabel={`Retirer ${inSentence(name)}`}
            onRemove={() => onChange(Object.fromEntries(all.toSpliced(index, 1)))}
          />
        );
      })}
      {others.length > 0 && (
        <Choice label="Impliquer un personnage" options={characterOptions(others)} value="" onChange={add} />
      )}
      {characters.length === 0 && 'Créez d’abord des personnages, pour les impliquer ici.'}
    </>
  );
}
