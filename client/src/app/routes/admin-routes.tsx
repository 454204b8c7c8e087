import { lazy } from 'react';
import { Route } from 'react-router-dom';
import { Redirect } from '../../shared/url/redirect';
import { RequireAdmin } from './require-admin';
import { RequireSignIn } from './require-sign-in';

const AdminAiPage = lazy(() => import('../../pages/admin-ai/admin-ai-page'));
const AdminCommunicationsPage = lazy(
  () => import('../../pages/admin-communications/admin-communications-page'),
);
const AdminContactPage = lazy(() => import('../../pages/admin-contact/admin-contact-page'));
const AdminDashboardPage = lazy(() => import('../../pages/admin-dashboard/admin-dashboard-page'));
const AdminEventsPage = lazy(() => import('../../pages/admin-events/admin-events-page'));
const AdminReportsPage = lazy(() => import('../../pages/admin-reports/admin-reports-page'));
const AdminSettingsPage = lazy(() => import('../../pages/admin-settings/admin-settings-page'));
const AdminUsersPage = lazy(() => import('../../pages/admin-users/admin-users-page'));
const AdminUserPage = lazy(() => import('../../pages/admin-users/admin-user-page'));
const PlaygroundPage = lazy(() => import('../../pages/playground/playground-page'));
const AdminRolesPage = lazy(() => import('../../pages/admin-roles/admin-roles-page'));
const CreateEventPage = lazy(() => import('../../pages/create-event/create-event-page'));

export const adminRoutes = (
  <Route element={<RequireSignIn />}>
    <Route path="user/playground" element={<PlaygroundPage />} />
    <Route element={<RequireAdmin />}>
      <Route path="admin" element={<Redirect to="/admin/dashboard" />} />
      <Route path="admin/dashboard" element={<AdminDashboardPage />} />
      <Route path="admin/users" element={<AdminUsersPage />} />
      <Route path="admin/events" element={<AdminEventsPage />} />
      <Route path="admin/reports" element={<AdminReportsPage />} />
      <Route path="admin/settings" element={<AdminSettingsPage />} />
      <Route path="admin/contact" element={<AdminContactPage />} />
      <Route path="admin/users/:userId" element={<AdminUserPage />} />
      <Route path="admin/playground" element={<PlaygroundPage />} />
      <Route path="admin/communications" element={<AdminCommunicationsPage />} />
      <Route path="admin/create-event" element={<CreateEventPage />} />
      <Route path="admin/roles" element={<AdminRolesPage />} />
      <Route path="admin/ultimate-ai" element={<AdminAiPage />} />
    </Route>
  </Route>
);
