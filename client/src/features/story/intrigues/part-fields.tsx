import {
  memo,
  useCallback,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { useController, type Control, type FieldError } from 'react-hook-form';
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

/** A text for each character. `?character=` goes to that one's, which is added if need be. */
export function PartFields({ control, characters }: Props): ReactNode {
  const { field, fieldState } = useController({ control, name: 'parts' });
  const { value: parts, onChange } = field;
  const [params, update] = useUrlParameters();
  const askedId = characters.find(({ id }) => id === params.get('character'))?.id;
  const [focusedId, setFocusedId] = useState(askedId);
  const others = characters.filter(({ id }) => !(id in parts));

  const errors = fieldState.error as Partial<Record<number, { text?: FieldError }>> | undefined;

  const latest = useRef(parts);
  useLayoutEffect(() => void (latest.current = parts));
  const write = useCallback<PartProps['onWrite']>(
    (id, text) => {
      const kept = Object.entries(latest.current).filter(([key]) => key !== id);
      onChange(text === null ? Object.fromEntries(kept) : { ...latest.current, [id]: text });
    },
    [onChange],
  );

  const addAsked = useEffectEvent((id: string) => {
    if (!(id in parts)) write(id, '');
    // Or a reload would bring back a character who has since been taken out.
    update({ character: '' }, { replace: true });
  });
  useEffect(() => {
    if (askedId) addAsked(askedId);
  }, [askedId]);

  function add(id: string): void {
    setFocusedId(id);
    write(id, '');
  }

  return (
    <>
      {Object.entries(parts).map(([id, text], index) => (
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
