import { lazy } from 'react';
import { Route } from 'react-router-dom';
import { RequireSignIn } from './require-sign-in';

const MyEventsPage = lazy(() => import('../../pages/my-events/my-events-page'));
const SheetPage = lazy(() => import('../../pages/sheet/sheet-page'));

export const playerRoutes = (
  <Route element={<RequireSignIn />}>
    <Route path="events/:eventId/sheet" element={<SheetPage />} />
    <Route path="user/events" element={<MyEventsPage />} />
  </Route>
);
