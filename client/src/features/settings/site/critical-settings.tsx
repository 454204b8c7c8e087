import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { Maintenance } from './maintenance';
import { SecondFactorRule } from './second-factor-rule';
import { useSiteSettingsQuery } from './site-settings.generated';

/** The settings that can lock people out. */
export function CriticalSettings(): ReactNode {
  return (
    <QueryResult query={useSiteSettingsQuery()}>
      {({ site }) => (
        <>
          <Maintenance site={site} />
          <SecondFactorRule isRequired={site.adminsNeedSecondFactor === true} />
        </>
      )}
    </QueryResult>
  );
}
