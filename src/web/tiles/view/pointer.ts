// What the pointer does on the map, with each tool.
import type { Spot } from '../../../drawing/geometry.ts';
import type { Point } from '../../../tiles/index.ts';
import { announce } from '../../common/notices.ts';
import { cellsBetween, isOnMap } from '../area.ts';
import { describeArea } from '../describe.ts';
import type { Editor } from '../use-editor.ts';
import type { Drag, Gestures } from './gestures.ts';

interface Traces {
  setHover(cell?: Point): void;
  setBrushed(cells?: readonly Point[]): void;
  /** The editor as it is by then, for a drag that ends many renders later. */
  latest: { readonly current: Editor };
}

export function pointerGestures(editor: Editor, { setHover, setBrushed, latest }: Traces): Gestures {
  const { viewport, tool, state, featureMap, spotlight, draft } = editor;
  const { layout, held } = state;
  const isBrush = held ? layout.set.sample !== undefined : tool === 'erase' || tool === 'cut';

  function cellAt(spot: Spot): Point {
    const { x, y } = viewport.placeOf(spot);
    return [Math.floor(x), Math.floor(y)];
  }

  function nearestCell(spot: Spot): Point {
    const [x, y] = cellAt(spot);
    return [Math.max(0, Math.min(layout.width - 1, x)), Math.max(0, Math.min(layout.height - 1, y))];
  }

  const cellOnMap = (spot?: Spot) => (spot && isOnMap(layout, cellAt(spot)) ? cellAt(spot) : undefined);

  function showFeatureAt(spot?: Spot): void {
    const place = spot && !held && !isBrush && !draft && cellOnMap(spot) ? viewport.placeOf(spot) : undefined;
    const feature = place && featureMap.at(place);
    // Cells that were lit from the panel stay so while the pointer only passes over them.
    if (feature !== spotlight && (feature || spotlight?.kind)) editor.showOff(feature);
  }

  function selecting(from: Spot): Drag {
    const anchor = nearestCell(from);
    showFeatureAt();
    return {
      move: (spot) => editor.select([anchor, nearestCell(spot)]),
      end(isDone) {
        const { selection } = latest.current;
        if (!isDone) editor.select(undefined);
        else if (selection) announce(describeArea(state, selection));
      },
    };
  }

  function brushing(from: Spot): Drag {
    let way = [cellAt(from)];
    const onMap = () => way.filter((cell) => isOnMap(layout, cell));
    return {
      move(spot) {
        way = [...way, ...cellsBetween(way[way.length - 1], cellAt(spot))];
        setBrushed(onMap());
      },
      end(isDone) {
        setBrushed(undefined);
        if (isDone && onMap().length > 0) latest.current.brush(onMap());
      },
    };
  }

  return {
    point(spot) {
      setHover(cellOnMap(spot));
      showFeatureAt(spot);
    },
    tap(spot, { shiftKey }) {
      const cell = cellOnMap(spot);
      if (!spotlight?.kind) editor.showOff(undefined);
      showFeatureAt(spot);
      if (!cell) editor.select(undefined);
      else if (draft) editor.pickEnd(draft, cell);
      else if (held) void editor.place(cell, shiftKey);
      else if (isBrush) editor.brush([cell]);
      else if (shiftKey && editor.selection) editor.select([editor.selection[0], cell]);
      else editor.toggleCell(cell);
    },
    drag(from, { shiftKey }) {
      if (isBrush) return brushing(from);
      if (held || draft) return undefined;
      return tool === 'select' || shiftKey ? selecting(from) : undefined;
    },
    rightClick: (spot) => editor.turn(cellOnMap(spot)),
  };
}
