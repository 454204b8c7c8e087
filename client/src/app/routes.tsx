import { lazy, type ReactNode } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { RequireSignIn } from './require-sign-in';
import { Shell } from './shell/shell';

const AuthPage = lazy(() => import('../pages/auth/auth-page'));
const SetupPage = lazy(() => import('../pages/auth/setup-page'));
const VerifyPage = lazy(() => import('../pages/auth/verify-page'));
const CreateEventPage = lazy(() => import('../pages/create-event/create-event-page'));
const EditEventPage = lazy(() => import('../pages/edit-event/edit-event-page'));
const EventPage = lazy(() => import('../pages/event/event-page'));
const EventsPage = lazy(() => import('../pages/events/events-page'));
const HomePage = lazy(() => import('../pages/home/home-page'));
const MyEventsPage = lazy(() => import('../pages/my-events/my-events-page'));
const SheetPage = lazy(() => import('../pages/sheet/sheet-page'));

export function AppRoutes(): ReactNode {
  return (
    <Routes>
      <Route element={<Shell />}>
        <Route index element={<HomePage />} />
        <Route path="auth" element={<AuthPage />} />
        <Route path="auth/setup" element={<SetupPage />} />
        <Route path="auth/verify" element={<VerifyPage />} />
        <Route path="events" element={<EventsPage />} />
        <Route path="events/:eventId" element={<EventPage />} />
        <Route element={<RequireSignIn />}>
          <Route path="create-event" element={<CreateEventPage />} />
          <Route path="events/:eventId/edit" element={<EditEventPage />} />
          <Route path="events/:eventId/sheet" element={<SheetPage />} />
          <Route path="user/events" element={<MyEventsPage />} />
        </Route>
        <Route path="*" element={<Navigate to="/" replace />} />
      </Route>
    </Routes>
  );
}
