import './map.css';
import './panel.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import { counted } from '../../core/phrases.ts';
import { GamePage } from '../common/game-page.tsx';
import type { Help } from '../common/help-dialog.tsx';
import { openSheet, phone } from '../common/phone.ts';
import { useObservable } from '../common/use-observable.ts';
import { useShortcuts } from '../common/use-shortcuts.ts';
import { Tabs } from '../controls/choices.tsx';
import { ActionBar } from './action-bar.tsx';
import { setName } from './describe.ts';
import { ACCEPTED } from './files/unpack.ts';
import { useOpening } from './files/use-opening.tsx';
import { useSharing } from './files/use-sharing.tsx';
import { Check } from './panel/check.tsx';
import { Rules } from './panel/rules.tsx';
import { SetPanel } from './panel/set.tsx';
import { useUniqueness } from './panel/solutions.tsx';
import { Solving } from './panel/solving.tsx';
import { SamplePanel } from './sample/panel.tsx';
import { Tools } from './tools.tsx';
import { focusTray, Tray } from './tray.tsx';
import { useEditor } from './use-editor.ts';
import { type TileMap, useMap } from './use-map.ts';
import { MapView } from './view/map-view.tsx';
import { MAP } from './work.ts';

const HELP: Help = {
  about: [
    'Pick a tile from the tray and the cells that it fits light up; or pick an empty cell, and the tiles that fit it do. Hold Shift to lay several.',
    'Fill lays tiles in the empty cells. Another, and Refill in a selected area, lay the unpinned tiles again. Tiles that you lay yourself are pinned.',
    'The Sample tab makes a large map that looks like a small picture, which you can paint. The Check tab says whether a solution is the only one.',
    'Drag to move the map, and scroll or pinch to zoom. Point at a city, road or monastery for its points.',
  ],
  keys: [
    ['← ↑ → ↓', 'Move over the map; with Shift, select an area'],
    ['Enter', 'Lay the tile in hand, or show what is in a cell'],
    ['T', 'Go to the tray'],
    ['N', 'Go to the next cell that it fits'],
    ['R', 'Turn a tile, as a right click does'],
    ['P Del H G', 'Pin, remove, cut or refill the selection'],
    ['F A', 'Fill, and another'],
    ['M S E C', 'The tools: move, select, erase and cut'],
    ['+ − 0', 'Zoom in, out, and to the whole map'],
    ['Ctrl+V', 'Paste a grid or a table of tiles'],
  ],
};

const TABS = ['Tray', 'Rules', 'Check', 'Set', 'Sample'].map((label) => ({ value: label, label }));

function MapMaker({ map }: { map: TileMap }) {
  const { game, play, art } = map;
  const { layout, progress, canUndo, canRedo } = play.state;
  const editor = useEditor(game, play, art);
  const { dialog, openFiles, openSample } = useOpening(map);
  const sharing = useSharing(map, editor.hasGrid);
  // On a phone the tray must be in sight of the map, so it leaves the tabs.
  const isPhone = useObservable(phone) !== undefined;
  const tabs = TABS.slice(isPhone ? 1 : 0);
  const [chosenTab, setTab] = useState('Tray');
  const tab = tabs.some(({ value }) => value === chosenTab) ? chosenTab : tabs[0].value;

  useLayoutEffect(() => {
    if (!layout.set.sample) return;
    setTab('Sample');
    for (const panel of document.querySelectorAll('.panel, .panel-controls')) panel.scrollTo({ top: 0 });
  }, [game]);

  function showCheck(): void {
    setTab('Check');
    openSheet();
    document.querySelector('[role="tablist"]')?.scrollIntoView({ block: 'nearest' });
  }

  async function goToTray(): Promise<void> {
    setTab('Tray');
    // The page is drawn again first, since another tab may have been open.
    await Promise.resolve();
    focusTray();
  }

  useShortcuts({ t: goToTray });
  useUniqueness(editor, tab === 'Check');

  return (
    <GamePage
      title="Tile map"
      subtitle={`${layout.width}×${layout.height}, ${setName(layout.set)}`}
      play={play}
      onCommand={map.onCommand}
      progress={progress && { label: `${counted(progress.unsettled, 'cell')} to settle`, fraction: progress.fraction }}
      placeholder="fill, pin 0,0-3,2 or help"
      board={<MapView editor={editor} onTray={goToTray} />}
      underBoard={
        <>
          <Tools editor={editor} />
          <ActionBar editor={editor} onCheck={showCheck} />
          {isPhone && <Tray editor={editor} isStrip />}
        </>
      }
      history={{ canUndo, canRedo, undo: () => play.enter('undo'), redo: () => play.enter('redo') }}
      opening={{ accept: ACCEPTED, multiple: true, what: 'tiles, a map or tile pictures', onFiles: openFiles }}
      sharing={sharing}
      help={HELP}
    >
      <Solving
        editor={editor}
        tellsWhy={tab !== 'Sample' || !layout.set.sample}
        onNew={(next) => map.add({ layout: next })}
      />
      <Tabs label="Map maker" options={tabs} value={tab} onChange={setTab}>
        {tab === 'Tray' && <Tray editor={editor} />}
        {tab === 'Rules' && <Rules editor={editor} />}
        {tab === 'Check' && <Check editor={editor} />}
        {tab === 'Set' && <SetPanel map={map} onFiles={openFiles} />}
        {tab === 'Sample' && <SamplePanel map={map} editor={editor} onFiles={openSample} />}
      </Tabs>
      {dialog}
    </GamePage>
  );
}

export const KINDS = [MAP];

export function Page() {
  const map = useMap();
  return map.isReady ? <MapMaker map={map} /> : null;
}
