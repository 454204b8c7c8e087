/** A draft may have none yet. */
export function subjectOf({ subject }: { subject: string }): string {
  return subject || 'Sans sujet';
}
