import { lazy, type ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { Redirect } from '../../shared/url/redirect';
import { RequireAdmin } from './require-admin';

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

/** All that is under `/admin`. It is a chunk of its own, which only admins download. */
export default function AdminArea(): ReactNode {
  return (
    <Routes>
      <Route element={<RequireAdmin />}>
        <Route index element={<Redirect to="/admin/dashboard" />} />
        <Route path="communications" element={<AdminCommunicationsPage />} />
        <Route path="contact" element={<AdminContactPage />} />
        <Route path="create-event" element={<CreateEventPage />} />
        <Route path="dashboard" element={<AdminDashboardPage />} />
        <Route path="events" element={<AdminEventsPage />} />
        <Route path="playground" element={<PlaygroundPage />} />
        <Route path="reports" element={<AdminReportsPage />} />
        <Route path="roles" element={<AdminRolesPage />} />
        <Route path="settings" element={<AdminSettingsPage />} />
        <Route path="ultimate-ai" element={<AdminAiPage />} />
        <Route path="users" element={<AdminUsersPage />} />
        <Route path="users/:userId" element={<AdminUserPage />} />
      </Route>
      <Route path="*" element={<Redirect to="/" />} />
    </Routes>
  );
}
