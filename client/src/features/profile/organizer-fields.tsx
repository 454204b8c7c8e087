import { SimpleGrid } from '@chakra-ui/react';
import { ClipboardList } from 'lucide-react';
import type { ReactNode } from 'react';
import { SelectField } from '../../shared/forms/select-field';
import { TextField } from '../../shared/forms/text-field';
import { Topic } from '../../shared/layout/topic';
import { LEVEL_OPTIONS } from '../../shared/people/levels';
import type { ProfileControl } from './profile-values';
import { labelled } from './profile-wording';

export function OrganizerFields({ control }: { control: ProfileControl }): ReactNode {
  return (
    <Topic
      icon={ClipboardList}
      title="Pour les organisateurs"
      lead="Visible, comme votre adresse e-mail, des organisateurs des événements auxquels vous vous inscrivez et des administrateurs. Jamais des autres joueurs."
    >
      <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4">
        <TextField
          control={control}
          {...labelled('phone')}
          hint="Hors de France, avec l’indicatif&nbsp;: +32, +41…"
          type="tel"
          autoComplete="tel"
        />
        <TextField control={control} {...labelled('birthDate')} type="date" autoComplete="bday" />
      </SimpleGrid>
      <TextField control={control} {...labelled('address')} rows={2} />
      <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4">
        <TextField control={control} {...labelled('emergencyContactName')} />
        <TextField control={control} {...labelled('emergencyContactPhone')} type="tel" />
      </SimpleGrid>
      <SelectField control={control} {...labelled('experienceLevel')} options={LEVEL_OPTIONS} />
      <TextField
        control={control}
        {...labelled('larpExperience')}
        hint="Les jeux que vous avez faits, les rôles que vous aimez."
        rows={3}
      />
    </Topic>
  );
}
