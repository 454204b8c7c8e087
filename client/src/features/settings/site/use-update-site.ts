import { toast } from '../../../shared/feedback/toasts';
import {
  SiteSettingsDocument,
  useUpdateSiteMutation,
  type UpdateSiteMutationVariables,
} from './site-settings.generated';

export function useUpdateSite(): (variables: UpdateSiteMutationVariables, success: string) => Promise<void> {
  // The site has no id by which the cache could follow it.
  const [updateSite] = useUpdateSiteMutation({
    update: (cache, { data }) =>
      data && cache.writeQuery({ query: SiteSettingsDocument, data: { site: data.updateSite } }),
  });
  return async (variables, success) => {
    await updateSite({ variables });
    toast(success);
  };
}
