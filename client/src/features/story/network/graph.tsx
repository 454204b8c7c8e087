import { ReactFlow, ReactFlowProvider, useViewportStore, ViewportPortal } from '@xyflow/react';
import '@xyflow/react/dist/base.css';
import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { GraphControls } from './graph-controls';
import { GraphFrame } from './graph-frame';
import type { TieFragment } from './network.generated';
import { PersonNode, type PersonNodeType, type Standing } from './person-node';
import { TieLines } from './tie-lines';
import { FAR_ZOOM, MIN_ZOOM, useFraming } from './use-framing';
import { involves, otherEnd, type Web } from './web';

interface Props {
  /** Decides where each character stands. */
  web: Web;
  /** Those to draw. */
  ties: TieFragment[];
  chosenId: string;
  onChoose: (id: string) => void;
}

const NODE_TYPES = { person: PersonNode };
/** In a larger cast, choosing a character hides the names of strangers. */
const CROWD = 30;
const NODE_SIZE = 44;
const CENTRED: [number, number] = [0.5, 0.5];

/** The keyboard chooses a character from the list beside the graph, and the library must leave its keys alone. */
const POINTER_ONLY = {
  nodesDraggable: false,
  nodesConnectable: false,
  nodesFocusable: false,
  elementsSelectable: false,
  disableKeyboardA11y: true,
  deleteKeyCode: null,
  panActivationKeyCode: null,
  selectionKeyCode: null,
};

export function Graph(props: Props): ReactNode {
  return (
    <ReactFlowProvider>
      <Canvas {...props} />
    </ReactFlowProvider>
  );
}

function Canvas({ web, ties, chosenId, onChoose }: Props): ReactNode {
  const { places, fit } = useFraming(web, chosenId);
  // In steps, so that a pinch does not restyle every node at each frame.
  const magnify = useViewportStore(({ transform }) => Math.max(1, Math.round(4.6 / transform[2]) / 5));
  const isFar = useViewportStore(({ transform }) => transform[2] < FAR_ZOOM);
  const hasChosen = places.has(chosenId);
  const ownTies = useMemo(() => ties.filter((tie) => involves(tie, chosenId)), [ties, chosenId]);

  const nodes = useMemo(() => {
    const tied = new Set(ownTies.map((tie) => otherEnd(tie, chosenId)));
    const standingOf = (id: string): Standing =>
      id === chosenId ? 'chosen' : tied.has(id) ? 'tied' : 'aside';
    return web.people.map((person): PersonNodeType => {
      const standing = hasChosen ? standingOf(person.id) : 'plain';
      return {
        id: person.id,
        type: 'person',
        position: places.get(person.id) ?? { x: 0, y: 0 },
        width: NODE_SIZE,
        height: NODE_SIZE,
        zIndex: { chosen: 2, tied: 1, aside: 0, plain: 0 }[standing],
        domAttributes: { 'aria-hidden': true },
        data: { person, standing },
      };
    });
  }, [web, places, ownTies, chosenId, hasChosen]);

  return (
    <GraphFrame
      role="group"
      aria-label="Graphe des relations"
      pos="relative"
      data-crowded={nodes.length > CROWD || undefined}
      data-far={isFar || undefined}
      style={{ '--magnify': magnify } as CSSProperties}
    >
      <ReactFlow
        {...POINTER_ONLY}
        nodes={nodes}
        nodeTypes={NODE_TYPES}
        nodeOrigin={CENTRED}
        minZoom={MIN_ZOOM}
        zoomOnScroll={false}
        preventScrolling={false}
        onNodeClick={(_, { id }) => onChoose(id === chosenId ? '' : id)}
        onPaneClick={() => hasChosen && onChoose('')}
      >
        <ViewportPortal>
          <svg aria-hidden width="1" height="1" overflow="visible">
            <TieLines
              ties={ties}
              places={places}
              opacity={hasChosen ? 0.15 : 1}
              scale={Math.min(magnify, 2)}
            />
            <TieLines ties={ownTies} places={places} opacity={1} scale={1.2 * magnify} />
          </svg>
        </ViewportPortal>
      </ReactFlow>
      <GraphControls onFit={fit} />
    </GraphFrame>
  );
}
