import { SimpleGrid } from '@chakra-ui/react';
import { IdCard, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { RadioCards } from '../../shared/forms/radio-cards';
import { TextField } from '../../shared/forms/text-field';
import { Topic } from '../../shared/layout/topic';
import type { ProfileControl } from './profile-values';
import { labelled, VISIBILITIES } from './profile-wording';

/** What other players may see. */
export function IdentityFields({ control }: { control: ProfileControl }): ReactNode {
  const { field: visibility } = useController({ control, name: 'profileVisibility' });
  return (
    <>
      <Topic
        icon={IdCard}
        title="Identité"
        lead="Les organisateurs et les joueurs à qui vous avez affaire voient toujours votre nom."
      >
        <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4">
          <TextField control={control} {...labelled('firstName')} autoComplete="given-name" required />
          <TextField control={control} {...labelled('lastName')} autoComplete="family-name" required />
        </SimpleGrid>
      </Topic>
      <Topic
        icon={UserRound}
        title="Pour les autres joueurs"
        lead="Vous choisissez qui voit votre photo, votre pseudo, vos pronoms et votre présentation."
      >
        <RadioCards
          label={labelled('profileVisibility').label}
          options={VISIBILITIES}
          value={visibility.value}
          onChange={visibility.onChange}
        />
        <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4">
          <TextField
            control={control}
            {...labelled('username')}
            hint="De 3 à 30 caractères, sans espace. Qui le connaît peut vous demander en contact."
            autoComplete="nickname"
          />
          <TextField control={control} {...labelled('pronouns')} hint="Par exemple&nbsp;: elle, il, iel." />
        </SimpleGrid>
        <TextField control={control} {...labelled('bio')} rows={3} />
      </Topic>
    </>
  );
}
