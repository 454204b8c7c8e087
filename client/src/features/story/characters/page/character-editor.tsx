import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { CheckboxField } from '../../../../shared/forms/checkbox-field';
import { SelectField } from '../../../../shared/forms/select-field';
import { TextField } from '../../../../shared/forms/text-field';
import { EditorBar } from '../../editor/editor-bar';
import { RichTextField } from '../../editor/rich-text-field';
import { TextListField } from '../../editor/text-list-field';
import { useAutosave } from '../../editor/use-autosave';
import { GENDERS, IMPORTANCES, KINDS, WRITING_STATUSES } from '../character-labels';
import { CharacterLayout } from './character-layout';
import { useUpdateCharacterMutation, type CharacterPageFragment } from './character-screen.generated';
import { CHARACTER_TEXTS as TEXTS, characterSchema, toCharacterRow } from './character-values';
import { PortraitField } from './portrait-field';
import { toOptions } from '../../to-options';

export function CharacterEditor({ character }: { character: CharacterPageFragment }): ReactNode {
  const { id, name, event, writer } = character;
  const [updateCharacter] = useUpdateCharacterMutation();
  const form = useAutosave({
    itemId: id,
    schema: characterSchema,
    latest: toCharacterRow(character),
    texts: TEXTS,
    async onSave(changes, version) {
      const { data } = await updateCharacter({ variables: { id, input: { ...changes, version } } });
      return toCharacterRow(data?.updateCharacter ?? character);
    },
  });
  const { control } = form;
  // Its writer may have left the team.
  const writers = new Map(
    [...(event.writers ?? []), ...(writer ? [writer] : [])].map((user) => [user.id, user.displayName]),
  );
  const writerOptions = [
    { value: '', label: 'Personne' },
    ...[...writers].map(([value, label]) => ({ value, label })),
  ];

  return (
    <>
      <EditorBar eventId={event.id} itemId={id} form={form} />
      <CharacterLayout
        character={character}
        forEveryone={
          <>
            <PortraitField control={control} eventId={event.id} name={name} />
            <TextField control={control} name="name" label={TEXTS.name} required />
            <RichTextField control={control} name="description" label={TEXTS.description} rows={2} />
            <CheckboxField
              control={control}
              name="isPublic"
              label="Personnage public"
              hint="Sa présentation figure sur la page de l’événement."
            />
            <CheckboxField
              control={control}
              name="isInWhoIsWho"
              label="Figure dans le «&nbsp;Qui est qui&nbsp;»"
              hint="Quand vous l’ouvrez, les participants y voient sa présentation et qui le joue."
            />
          </>
        }
        forPlayer={
          <>
            <SelectField
              control={control}
              name="gender"
              label="Genre"
              hint="Il choisit la forme des accords. «&nbsp;Ouvert&nbsp;» se décide en attribuant le rôle."
              options={toOptions(GENDERS)}
            />
            <RichTextField
              control={control}
              name="background"
              label={TEXTS.background}
              hint="Tapez @ pour citer un personnage, et {il|elle|iel} pour un accord."
              rows={6}
            />
            <TextListField
              control={control}
              name="motivations"
              label={TEXTS.motivations}
              theItem="la motivation"
              addLabel="Ajouter une motivation"
            />
            <TextListField
              control={control}
              name="secrets"
              label={TEXTS.secrets}
              theItem="le secret"
              addLabel="Ajouter un secret"
            />
            <RichTextField
              control={control}
              name="costume"
              label={TEXTS.costume}
              hint="Il part dès la première étape de la publication, pour laisser le temps de coudre."
              rows={2}
            />
            <TextField
              control={control}
              name="contentTags"
              label={TEXTS.contentTags}
              hint="Séparés par des virgules&nbsp;: deuil, violence, romance…"
            />
          </>
        }
        forTeam={
          <>
            <SimpleGrid columns={2} gap="3">
              <SelectField
                control={control}
                name="importance"
                label="Importance"
                options={toOptions(IMPORTANCES)}
              />
              <SelectField control={control} name="kind" label="PJ ou PNJ" options={toOptions(KINDS)} />
            </SimpleGrid>
            <CheckboxField
              control={control}
              name="isRequired"
              label="Indispensable"
              hint="La distribution le pourvoit en priorité."
            />
            <CheckboxField
              control={control}
              name="isForAdults"
              label="Réservé aux adultes"
              hint="La distribution ne le donne à aucune personne mineure."
            />
            <SelectField
              control={control}
              name="writingStatus"
              label="Avancement"
              options={toOptions(WRITING_STATUSES)}
            />
            <SelectField control={control} name="writerId" label="Scénariste" options={writerOptions} />
            <RichTextField control={control} name="masterNotes" label={TEXTS.masterNotes} />
          </>
        }
      />
    </>
  );
}
