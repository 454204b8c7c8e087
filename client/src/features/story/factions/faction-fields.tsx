import type { ReactNode } from 'react';
import type { Control } from 'react-hook-form';
import { CheckboxField } from '../../../shared/forms/checkbox-field';
import { TextField } from '../../../shared/forms/text-field';
import { RichTextField } from '../editor/rich-text-field';
import type { CharacterNameFragment } from '../intrigues/intrigue-dialogs.generated';
import type { FactionInput, FactionValues } from './faction-values';
import { MemberFields } from './member-fields';

interface Props {
  control: Control<FactionValues, unknown, FactionInput>;
  characters: CharacterNameFragment[];
}

export function FactionFields({ control, characters }: Props): ReactNode {
  return (
    <>
      <TextField control={control} name="name" label="Nom de la faction" required />
      <RichTextField
        control={control}
        name="description"
        label="Description"
        hint="Sans secret. Ses membres la lisent dans leur fiche, et tout le monde si la faction est publique."
        rows={2}
      />
      <CheckboxField
        control={control}
        name="isPublic"
        label="Faction publique"
        hint="Elle figure sur la page de l’événement, avec les personnages publics qui en sont ouvertement membres. Sinon, seuls l’équipe et ses membres savent qu’elle existe."
      />
      <RichTextField
        control={control}
        name="membersText"
        label="Texte réservé aux membres"
        hint="Il n’est lu que par l’équipe et, dans leur fiche, par tous les membres, même secrets."
        rows={4}
      />
      <MemberFields control={control} characters={characters} />
    </>
  );
}
