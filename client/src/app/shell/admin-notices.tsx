import type { ReactNode } from 'react';
import { MaintenanceBanner } from './maintenance-banner';
import { SecondFactorReminder } from './second-factor-reminder';

export default function AdminNotices(): ReactNode {
  return (
    <>
      <MaintenanceBanner />
      <SecondFactorReminder />
    </>
  );
}
