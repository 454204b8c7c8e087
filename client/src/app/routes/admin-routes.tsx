import { lazy } from 'react';
import { Route } from 'react-router-dom';
import { RequireAdmin } from './require-admin';
import { RequireSignIn } from './require-sign-in';

const AdminAiPage = lazy(() => import('../../pages/admin-ai/admin-ai-page'));
const AdminCommunicationsPage = lazy(
  () => import('../../pages/admin-communications/admin-communications-page'),
);
const AdminRolesPage = lazy(() => import('../../pages/admin-roles/admin-roles-page'));
const CreateEventPage = lazy(() => import('../../pages/create-event/create-event-page'));

export const adminRoutes = (
  <Route element={<RequireSignIn />}>
    <Route element={<RequireAdmin />}>
      <Route path="admin/communications" element={<AdminCommunicationsPage />} />
      <Route path="admin/create-event" element={<CreateEventPage />} />
      <Route path="admin/roles" element={<AdminRolesPage />} />
      <Route path="admin/ultimate-ai" element={<AdminAiPage />} />
    </Route>
  </Route>
);
