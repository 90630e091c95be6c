import { Eraser, Grid2x2, Hand, Maximize, Scissors, SquareDashedMousePointer, ZoomIn, ZoomOut } from 'lucide';
import { announce } from '../common/notices.ts';
import { useObservable } from '../common/use-observable.ts';
import { useShortcuts } from '../common/use-shortcuts.ts';
import { IconButton } from '../controls/button.tsx';
import type { Editor } from './use-editor.ts';

export const TOOLS = [
  {
    tool: 'move',
    icon: Hand,
    key: 'm',
    label: 'Move the map',
    hint: 'Pick a tile from the tray, or a cell.',
  },
  {
    tool: 'select',
    icon: SquareDashedMousePointer,
    key: 's',
    label: 'Select an area',
    hint: 'Drag over the cells to work on.',
  },
  { tool: 'erase', icon: Eraser, key: 'e', label: 'Erase tiles', hint: 'Drag over the tiles to put back in the box.' },
  {
    tool: 'cut',
    icon: Scissors,
    key: 'c',
    label: 'Cut holes',
    hint: 'Drag to cut holes. Start in a hole to mend them.',
  },
] as const;

const ZOOM_STEP = 1.6;

/** What dragging on the map does, and how the map is shown. */
export function Tools({ editor: { tool: chosen, takeTool, viewport, showOff, hasGrid, setGrid } }: { editor: Editor }) {
  const isMoved = useObservable(viewport.isMoved);
  const zoomBy = (factor: number) => () => {
    showOff(undefined);
    viewport.zoom(factor);
  };
  const [zoomIn, zoomOut, fit] = [ZOOM_STEP, 1 / ZOOM_STEP, 0].map(zoomBy);
  const keys = TOOLS.map(({ tool, key, label }) => {
    function take(): void {
      takeTool(tool);
      announce(`${label}.`);
    }
    return [key, take];
  });
  useShortcuts({ ...Object.fromEntries(keys), '+': zoomIn, '=': zoomIn, '-': zoomOut, 0: fit });
  return (
    <div class="map-tools">
      <fieldset aria-label="Tools">
        {TOOLS.map(({ tool, icon, label }) => (
          <IconButton key={tool} icon={icon} label={label} pressed={tool === chosen} onClick={() => takeTool(tool)} />
        ))}
      </fieldset>
      <fieldset aria-label="View">
        <IconButton icon={ZoomIn} label="Zoom in" onClick={zoomIn} />
        <IconButton icon={ZoomOut} label="Zoom out" disabled={!isMoved} onClick={zoomOut} />
        <IconButton icon={Maximize} label="Show the whole map" disabled={!isMoved} onClick={fit} />
        <IconButton icon={Grid2x2} label="Outline the tiles" pressed={hasGrid} onClick={() => setGrid(!hasGrid)} />
      </fieldset>
    </div>
  );
}
