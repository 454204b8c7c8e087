import { Button } from '@chakra-ui/react';
import { useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { findScreen } from '../../pages/offline/find-screen';
import { Notice } from '../../shared/feedback/notice';
import { unsavedForms } from '../../shared/forms/use-leave-warning';
import { countAnswers, isCopyShown, isDown } from '../../shared/offline/connection';
import { copies } from '../../shared/offline/copies';
import { useStore } from '../../shared/use-store';

/** A page that could not load gives way to its copy. One that did load stays, with whatever was typed in it. */
export default function NoNetwork(): ReactNode {
  const { pathname, search } = useLocation();
  const hasNoNetwork = useStore(isDown);
  const held = useStore(copies) ?? [];
  const [answersAtOpening] = useState(countAnswers);
  const hasCopy = findScreen({ pathname, search }, held) !== undefined;
  const canGiveWay = hasCopy || (pathname === '/' && held.length > 0);

  useEffect(() => {
    const hasLoaded = countAnswers() > answersAtOpening;
    if (hasNoNetwork && canGiveWay && !hasLoaded && unsavedForms.size === 0) isCopyShown.set(true);
  }, [hasNoNetwork, canGiveWay, answersAtOpening]);

  if (!hasNoNetwork) return null;
  return (
    <Notice status="warning" title={'Pas de réseau\u00a0: cette page ne peut pas se mettre à jour.'}>
      {held.length > 0 && (
        // A page load, before which the browser warns of unsaved text.
        <Button variant="outline" onClick={() => (hasCopy ? location.reload() : location.assign('/'))}>
          {hasCopy ? 'Ouvrir la copie hors ligne' : 'Voir mes copies hors ligne'}
        </Button>
      )}
    </Notice>
  );
}
