/**
 * A date typed in part reads as empty, and would be saved as no date at all. Only the browser knows, so
 * it shows the message. Returns whether there was one.
 */
export function reportPartialDate(form: ParentNode): boolean {
  const input = [...form.querySelectorAll('input')].find(({ validity }) => validity.badInput);
  if (!input) return false;
  const parts = input.type === 'date' ? 'le jour, le mois et l’année' : 'le jour et l’heure';
  input.setCustomValidity(
    `Cette date est incomplète ou n’existe pas\u00a0: vérifiez ${parts}, ou effacez-la.`,
  );
  input.addEventListener('blur', () => input.setCustomValidity(''), { once: true });
  input.reportValidity();
  return true;
}
