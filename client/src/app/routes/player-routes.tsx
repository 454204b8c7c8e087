import { lazy } from 'react';
import { Route } from 'react-router-dom';
import { DashboardRedirect } from './dashboard-redirect';
import { RequireSignIn } from './require-sign-in';

const MyAiPage = lazy(() => import('../../pages/my-ai/my-ai-page'));
const MyCharactersPage = lazy(() => import('../../pages/my-characters/my-characters-page'));
const MyContactsPage = lazy(() => import('../../pages/my-contacts/my-contacts-page'));
const MyEventsPage = lazy(() => import('../../pages/my-events/my-events-page'));
const MyInvitationsPage = lazy(() => import('../../pages/my-invitations/my-invitations-page'));
const MyMessagesPage = lazy(() => import('../../pages/my-messages/my-messages-page'));
const MyRegistrationsPage = lazy(() => import('../../pages/my-registrations/my-registrations-page'));
const PlayerDashboardPage = lazy(() => import('../../pages/player-dashboard/player-dashboard-page'));
const PlayerEventsPage = lazy(() => import('../../pages/player-events/player-events-page'));
const PlaygroundPage = lazy(() => import('../../pages/playground/playground-page'));
const RegistrationPage = lazy(() => import('../../pages/registration/registration-page'));
const SheetPage = lazy(() => import('../../pages/sheet/sheet-page'));
const WhoIsWhoPage = lazy(() => import('../../pages/who-is-who/who-is-who-page'));

export const playerRoutes = (
  <Route element={<RequireSignIn />}>
    <Route path="dashboard" element={<DashboardRedirect />} />
    <Route path="events/:eventId/sheet" element={<SheetPage />} />
    <Route path="events/:eventId/who-is-who" element={<WhoIsWhoPage />} />
    <Route path="player/dashboard" element={<PlayerDashboardPage />} />
    <Route path="player/events" element={<PlayerEventsPage />} />
    <Route path="registrations/:registrationId" element={<RegistrationPage />} />
    <Route path="user/characters" element={<MyCharactersPage />} />
    <Route path="user/contacts" element={<MyContactsPage />} />
    <Route path="user/events" element={<MyEventsPage />} />
    <Route path="user/invitations" element={<MyInvitationsPage />} />
    <Route path="user/messages" element={<MyMessagesPage />} />
    <Route path="user/playground" element={<PlaygroundPage />} />
    <Route path="user/registrations" element={<MyRegistrationsPage />} />
    <Route path="user/ultimate-ai" element={<MyAiPage />} />
  </Route>
);
