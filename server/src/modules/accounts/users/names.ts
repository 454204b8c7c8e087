interface Named {
  firstName: string;
  lastName: string;
}

/** Public, so it never falls back to an address. */
export function displayNameOf({ firstName, lastName }: Named): string {
  return `${firstName} ${lastName}`.trim() || 'Utilisateur inconnu';
}

export function initialsOf({ firstName, lastName }: Named): string {
  const initials = [firstName, lastName].map((name) => /\p{L}\p{M}*/u.exec(name)?.[0] ?? '');
  return initials.join('').toLocaleUpperCase('fr') || 'U';
}

/** What anyone who knows this person would try as their password. */
export function wordsOf({ firstName, lastName, email }: Named & { email: string | null }): string[] {
  return [email ?? '', firstName, lastName, `${firstName} ${lastName}`, firstName + lastName];
}
