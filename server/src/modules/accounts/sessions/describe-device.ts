import Bowser from 'bowser';

/** « Firefox sur Android ». Only this summary is stored, never the header. */
export function describeDevice(userAgent: string): string {
  if (!userAgent.trim()) return 'Appareil inconnu';
  const { browser, os } = Bowser.parse(userAgent.slice(0, 500));
  return [browser.name?.slice(0, 40), os.name].filter(Boolean).join(' sur ') || 'Appareil inconnu';
}
