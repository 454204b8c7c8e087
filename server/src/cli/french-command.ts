import { Command } from 'commander';

const TITLES: Record<string, string> = {
  'Usage:': 'Utilisation :',
  'Arguments:': 'Arguments :',
  'Options:': 'Options :',
  'Commands:': 'Commandes :',
};

const ERRORS: [RegExp, string][] = [
  [/^error: unknown command '(.*)'/, 'Commande inconnue : $1'],
  [/^error: unknown option '(.*)'/, 'Option inconnue : $1'],
  [/^error: option '(\S*).*' argument missing/, 'L’option $1 attend une valeur.'],
  [/^error: missing required argument '(.*)'/, 'Argument manquant : $1'],
  [/^error: too many arguments.*/, 'Cette commande a reçu trop d’arguments.'],
];

/** Commander has no translations. Subcommands inherit these settings. */
export function frenchCommand(name: string): Command {
  const inFrench = (text: string): string => text.replace('[command]', '[commande]');
  return new Command(name)
    .helpOption('-h, --help', 'affiche cette aide')
    .helpCommand(false)
    .showSuggestionAfterError(false)
    .showHelpAfterError('Ajoutez --help pour voir les commandes et les options.')
    .configureHelp({ styleTitle: (title) => TITLES[title] ?? title, styleUsage: inFrench })
    .configureOutput({
      outputError: (message, write) => {
        write(ERRORS.reduce((text, [pattern, french]) => text.replace(pattern, french), message));
      },
    })
    .exitOverride();
}
