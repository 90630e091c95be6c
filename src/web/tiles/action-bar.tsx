import { CircleCheck, Dices, Eraser, Pin, PinOff, RotateCw, Scissors, SquarePlus, TriangleAlert, X } from 'lucide';
import type { ComponentChildren } from 'preact';
import { capitalised, counted } from '../../core/phrases.ts';
import type { Placement } from '../../tiles/index.ts';
import { useShortcuts } from '../common/use-shortcuts.ts';
import { Button } from '../controls/button.tsx';
import { Icon } from '../controls/icon.tsx';
import { type Area, onlyCell } from './area.ts';
import { describeFits, labelWord, summariseArea } from './describe.ts';
import { TOOLS } from './tools.tsx';
import type { Draft, Editor } from './use-editor.ts';

const SAMPLE_HINT = 'Paint the sample, or paint the map from the tray.';

function Bar({ label, words, children }: { label: string; words: [string, string]; children: ComponentChildren }) {
  return (
    <fieldset class="map-bar" aria-label={label}>
      <p>
        <b>{words[0]}</b> <span>{words[1]}</span>
      </p>
      {children}
    </fieldset>
  );
}

function HandBar({ editor: { state, turn, putBack }, held }: { editor: Editor; held: Placement }) {
  return (
    <Bar label="Tile in hand" words={[held.tile, describeFits(state)]}>
      {!state.layout.set.sample && (
        <Button kind="quiet" small icon={RotateCw} onClick={() => turn()}>
          Turn
        </Button>
      )}
      <Button kind="quiet" small icon={X} onClick={putBack}>
        Put back
      </Button>
    </Bar>
  );
}

function PathBar({ editor: { state, beginPath }, draft }: { editor: Editor; draft: Draft }) {
  const title = `${capitalised(labelWord(state.layout.set)(draft.label))} path`;
  return (
    <Bar label="New path" words={[title, draft.from ? 'Now pick its end' : 'Pick its start']}>
      <Button kind="quiet" small icon={X} onClick={() => beginPath()}>
        Cancel
      </Button>
    </Bar>
  );
}

function SelectionBar({ editor, area }: { editor: Editor; area: Area }) {
  const { tiles, isPinned, isHole } = editor.selected;
  const mayTurn = onlyCell(area) && !editor.state.layout.set.sample;
  const actions = [
    { label: 'Turn', icon: RotateCw, run: () => editor.turn(), disabled: tiles === 0 || !mayTurn },
    { label: isPinned ? 'Unpin' : 'Pin', icon: isPinned ? PinOff : Pin, run: editor.pin, disabled: tiles === 0 },
    { label: 'Remove', icon: Eraser, run: editor.remove, disabled: tiles === 0 },
    { label: isHole ? 'Mend' : 'Cut', icon: isHole ? SquarePlus : Scissors, run: editor.cut, disabled: false },
    { label: 'Refill', icon: Dices, run: editor.refill, disabled: isHole },
  ];
  useShortcuts({ p: editor.pin, delete: editor.remove, backspace: editor.remove, h: editor.cut, g: editor.refill });
  return (
    <Bar label="Selection" words={summariseArea(editor.state, area)}>
      {actions.map(({ label, icon, run, disabled }, place) => (
        <Button key={place} kind="quiet" small icon={icon} disabled={disabled} onClick={run}>
          {label}
        </Button>
      ))}
    </Bar>
  );
}

/** Under the map: what can be done with the tile in hand or the selected cells, and whether a rule is broken. */
export function ActionBar({ editor, onCheck }: { editor: Editor; onCheck(): void }) {
  const { state, selection, tool, draft } = editor;
  const { held, faults, progress, solutions } = state;
  const letGo = held ? editor.putBack : draft || selection ? editor.letGo : () => editor.takeTool('move');
  // While the solver works, this key stops it.
  useShortcuts({ escape: progress ? undefined : letGo });
  const hint =
    tool === 'move' && state.layout.set.sample ? SAMPLE_HINT : TOOLS.find((each) => each.tool === tool)?.hint;
  const sound = solutions?.exact && solutions.count === 1 ? 'One solution' : 'No faults';
  const verdict = faults.length > 0 ? counted(faults.length, 'fault') : sound;
  return (
    <div class="map-actions">
      {held ? (
        <HandBar editor={editor} held={held} />
      ) : draft ? (
        <PathBar editor={editor} draft={draft} />
      ) : selection ? (
        <SelectionBar editor={editor} area={selection} />
      ) : (
        <p class="map-hint">{hint}</p>
      )}
      <button type="button" class="map-verdict" data-faulty={faults.length > 0} onClick={onCheck}>
        <Icon icon={faults.length > 0 ? TriangleAlert : CircleCheck} />
        {verdict}
      </button>
    </div>
  );
}
