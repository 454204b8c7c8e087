import { prose } from '../../prose.js';
import type { DemoCharacter } from '../script.js';

export const blanche: DemoCharacter = {
  name: 'Blanche de Trévidic',
  importance: 'MAIN',
  gender: 'FEMALE',
  writingStatus: 'DONE',
  emblem: 'M50 78L20 42q30-30 60 0zM50 78L34 31M50 78V27M50 78l16-47',
  description:
    'L’épouse de l’armateur, cinquante-deux ans. En grand deuil depuis la mort de son fils, elle ne sort plus que pour ses bonnes œuvres. On la dit fragile.',
  background: prose(
    'On vous a appris le piano, l’aquarelle et à vous taire. Le calcul, vous l’avez appris seule, la nuit, dans les livres de votre mari. C’est ainsi que vous avez su avant lui que la maison coulait. Louis avait dix-sept ans. Il n’hériterait que de dettes, et l’on vendrait sa chambre aux enchères.',
    'À l’automne de 1913, vous avez glissé trois polices d’assurance dans le courrier à signer. En mars, votre mari étant à Cardiff, vous avez emprunté la clé de son bureau. La femme du gardien se mourait faute d’argent ; vous aviez vos perles à vendre. Il a suffi de quatre lignes, d’un coup de tampon et d’un buvard. La mer devait être belle. Il y avait un canot. Vous aviez tout vérifié.',
    'Sept hommes.',
    'La maison a été sauvée, et Louis est mort au Chemin des Dames sans en avoir touché un sou. Vous savez lire un compte : celui-là vous a été présenté. Depuis, vous habillez les orphelins, vous payez le charbon du recteur et vous faites tourner les tables, pour demander à votre fils s’il sait, là où il est, ce que vous avez fait pour lui.',
    'Personne ne vous a jamais soupçonnée de rien, pas même d’intelligence. On baisse la voix quand vous entrez, on vous avance un fauteuil, et l’on continue de parler devant vous. Ce soir encore, vous demanderez un peu d’eau. Vous écouterez. Le nom de Louis est gravé sur le monument aux morts, et personne ne crachera dessus.',
  ),
  motivations: [
    'Détruire le billet de 1914 avant qu’on ne le compare à quoi que ce soit.',
    'Faire conclure à l’accident ou au suicide. À défaut, choisir qui paiera.',
    'Entendre Louis ce soir. Lui seul pourrait vous faire avouer.',
  ],
  secrets: [
    'Vous avez commandé le naufrage. Le billet adressé au gardien est de votre main, sous la griffe de votre mari, qui n’en a jamais rien su.',
    '**Vous avez tué Fañch Abgrall.** Il allait parler, il avait compris que c’était vous, et il ne pesait presque rien.',
  ],
  costume:
    'Grand deuil : robe noire, gants, voilette, un réticule. Aucun bijou. Nous fournissons trois mille francs et un flacon de sels.',
  contentTags: ['Meurtre commis', 'Deuil d’un enfant', 'Manipulation', 'Spiritisme'],
  masterNotes:
    'La coupable. À confier à quelqu’un qui aime mentir, et à appeler la semaine du jeu. Si elle détruit le billet, il reste le brouillon des aveux dans le registre, le jais et la chambre vide. Si elle se confesse à l’abbé, rappelez à celui-ci que ce qu’il a vu de ses yeux échappe au secret.',
};
