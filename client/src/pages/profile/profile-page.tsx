import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { MyChildren } from '../../features/children/my-children';
import { AvatarEditor } from '../../features/profile/avatar-editor';
import { ProfileForm } from '../../features/profile/profile-form';
import { QueryResult } from '../../shared/feedback/query-result';
import { Page } from '../../shared/layout/page';
import { useProfilePageQuery } from './profile-page.generated';

export default function ProfilePage(): ReactNode {
  // An edit that started from the cache could be in conflict before the first key.
  const query = useProfilePageQuery({ fetchPolicy: 'network-only' });
  return (
    <Page title="Mon profil" lead="Seuls le prénom et le nom sont obligatoires." maxW="3xl">
      <QueryResult query={query}>
        {({ me }) =>
          me && (
            <Stack gap="5">
              <AvatarEditor user={me} />
              <ProfileForm user={me} />
              <MyChildren />
            </Stack>
          )
        }
      </QueryResult>
    </Page>
  );
}
