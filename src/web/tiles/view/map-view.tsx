import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { counted } from '../../../core/phrases.ts';
import { phaseAt } from '../../../tiles/diagram/landscape/weave.ts';
import type { Feature, Point } from '../../../tiles/index.ts';
import { useLatest } from '../../common/use-latest.ts';
import { useObservable } from '../../common/use-observable.ts';
import { useShortcuts } from '../../common/use-shortcuts.ts';
import { Button } from '../../controls/button.tsx';
import { theme } from '../../shell/theme.ts';
import { isOnMap, isSameCell, onlyCell } from '../area.ts';
import { featureName } from '../describe.ts';
import type { Editor } from '../use-editor.ts';
import { Board } from './board.ts';
import { watchGestures } from './gestures.ts';
import type { Highlights } from './highlights.ts';
import { goToNextFit, obeyKey } from './keyboard.ts';
import { outlineCells } from './outline.ts';
import { pointerGestures } from './pointer.ts';
import { routesOf } from './routes.ts';
import type { Viewport } from './viewport.ts';

const GHOST_PIXELS = 128;

function ghostAt({ state: { held, layout }, art, rotationAt, rotationsAt }: Editor, cell?: Point): Highlights['ghost'] {
  if (!held || !cell || layout.cells[cell[1]][cell[0]] !== '?') return undefined;
  const request = art.request({ tile: held.tile, rotation: rotationAt(cell), phase: phaseAt(...cell) }, GHOST_PIXELS);
  return { cell, request, fits: rotationsAt(cell).length > 0 };
}

/** Over the feature's highest tile, so that it hides none of it. */
function FeatureLabel({ feature, viewport }: { feature: Feature; viewport: Viewport }) {
  const [x, y] = feature.parts
    .map(({ cell }) => cell)
    .reduce((highest, cell) => (cell[1] < highest[1] ? cell : highest));
  const spot = viewport.spotOf({ x: x + 0.5, y });
  return (
    <p class="map-label" style={{ '--x': `${spot.x}px`, '--y': `${spot.y}px` }}>
      {feature.kind !== 'river' && <b>{counted(feature.points, 'point')}</b>}
      <span>
        {featureName(feature)}, {counted(feature.size, 'tile')}
      </span>
    </p>
  );
}

/** The map, to look at and to work on. */
export function MapView({ editor, onTray }: { editor: Editor; onTray(): void }) {
  const { state, art, viewport, featureMap, selection, spotlight, tool, hasGrid, draft } = editor;
  const { layout, pinned, fits, faults, impossible, held } = state;
  const shade = useObservable(theme);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [hovered, setHovered] = useState<Point>();
  const [brushed, setBrushed] = useState<readonly Point[]>();
  const hover = hovered && isOnMap(layout, hovered) ? hovered : undefined;
  const setHover = (cell?: Point) => setHovered((last) => (isSameCell(last, cell) ? last : cell));
  const gestures = useLatest(pointerGestures(editor, { setHover, setBrushed, latest: useLatest(editor) }));

  useLayoutEffect(() => viewport.attach(canvas.current as HTMLCanvasElement), [viewport]);
  useLayoutEffect(() => watchGestures(canvas.current as HTMLCanvasElement, viewport, gestures), [viewport]);
  useLayoutEffect(
    () => viewport.show(new Board(art, state, hasGrid)),
    [art, layout, pinned, fits, faults, impossible, shade, hasGrid],
  );

  const outline = useMemo(
    () => spotlight && (spotlight.kind ? featureMap.outline(spotlight) : outlineCells(spotlight.cells)),
    [spotlight],
  );
  const ruled = useMemo(() => routesOf(layout), [layout]);
  const aim = hover ?? onlyCell(selection);
  useLayoutEffect(() => {
    const routes = draft?.from ? [...ruled, { from: draft.from, to: aim ?? draft.from, steps: [] }] : ruled;
    viewport.highlight({ selection, hover, brushed, outline, routes, ghost: ghostAt(editor, aim) });
  }, [selection, hover, brushed, outline, held, fits, art, ruled, draft]);

  useShortcuts({ r: () => editor.turn(held ? aim : (onlyCell(selection) ?? hover)), n: () => goToNextFit(editor) });

  /** A tile that is dragged from the tray is in the hand already. */
  function dragOver(event: DragEvent): void {
    if (!held || event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const spot = { x: event.offsetX, y: event.offsetY };
    if (event.type === 'drop') gestures.current.tap(spot, event);
    else gestures.current.point(spot);
  }

  return (
    <div class="map" data-tool={held ? 'place' : draft ? 'path' : tool}>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: this role leaves the arrow keys to the map */}
      <canvas
        ref={canvas}
        role="application"
        tabIndex={0}
        aria-label={`Map, ${layout.width} by ${layout.height}. The arrow keys move between its cells, and T goes to the tray.`}
        onKeyDown={(event) => {
          if (event.key.startsWith('Arrow')) setHover(undefined);
          obeyKey(editor, event);
        }}
        onDragOver={dragOver}
        onDrop={dragOver}
      />
      <span class="map-skip">
        <Button small onClick={onTray}>
          Go to the tray (T)
        </Button>
      </span>
      {spotlight?.kind && <FeatureLabel feature={spotlight} viewport={viewport} />}
    </div>
  );
}
