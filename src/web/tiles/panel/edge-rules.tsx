// The rules that name an edge's label: the border, wrapping, one network, and paths.
import { X } from 'lucide';
import { useState } from 'preact/hooks';
import { capitalised } from '../../../core/phrases.ts';
import type { Layout, Wrap } from '../../../tiles/index.ts';
import { noLabel } from '../../../tiles/rules/create-layout.ts';
import { wrapsAt } from '../../../tiles/rules/layout.ts';
import { cellName } from '../../../tiles/rules/names.ts';
import { formatBorders } from '../../../tiles/rules/rule-text.ts';
import { SIDE_NAMES } from '../../../tiles/rules/sides.ts';
import { closeSheet } from '../../common/phone.ts';
import { IconButton } from '../../controls/button.tsx';
import { Segmented, Select } from '../../controls/choices.tsx';
import { NumberField } from '../../controls/fields.tsx';
import { asWord, labelWord, pathsLine } from '../describe.ts';
import type { Editor } from '../use-editor.ts';
import type { TilesPlay } from '../use-map.ts';
import { Pointer } from './check.tsx';

const MOST_OPEN_EDGES = 9999;
const BY_SIDE = Symbol('by side');

export const WRAPS: { value: Wrap | 'none'; label: string }[] = [
  { value: 'none', label: 'No' },
  { value: 'x', label: 'Across' },
  { value: 'y', label: 'Down' },
  { value: 'xy', label: 'Both ways' },
];

/** `first` is the option of no label. With lists of neighbours or a sample, a tile's name stands for its edges. */
function labelOptions({ set, rules }: Layout, first: string, phrase = capitalised) {
  // Mixed labels such as `Grass/Water` are many, and seldom wanted.
  const all = set.tiles.flatMap(({ name, edges }) =>
    set.pairs || set.sample ? name : edges.filter((label) => !label.includes('/')),
  );
  const ruled = [rules.border, rules.connected, ...Object.values(rules.borders ?? {})].filter(
    (label) => label !== null,
  );
  const labels = new Set<string>([...all, ...ruled]);
  const name = labelWord(set);
  return [{ value: null, label: first }, ...[...labels].map((value) => ({ value, label: phrase(name(value)) }))];
}

const labelLine = (rule: string, label: string | null, { set }: Layout) =>
  `${rule} ${label === null ? noLabel(set) : asWord(label)}`;

function SideBorders({ play }: { play: TilesPlay }) {
  const { layout } = play.state;
  const { rules } = layout;
  const sides = [0, 2, 3, 1].filter((side) => !wrapsAt(rules, side)).map((side) => SIDE_NAMES[side]);
  const labelAt = (side: (typeof sides)[number]) => rules.borders?.[side] ?? rules.border;
  const options = labelOptions(layout, 'Anything');

  function change(changed: string, label: string | null): void {
    const labels = sides.map((side) => [side, side === changed ? label : labelAt(side)]);
    const borders = Object.fromEntries(labels.filter(([, own]) => own !== null));
    void play.enter(`border ${formatBorders({ border: null, borders }) || noLabel(layout.set)}`);
  }

  return (
    <div class="map-sides">
      {sides.map((side) => (
        <Select
          key={side}
          label={capitalised(side)}
          options={options}
          value={labelAt(side)}
          onChange={(label) => change(side, label)}
        />
      ))}
    </div>
  );
}

function Paths({ editor }: { editor: Editor }) {
  const { play, state } = editor;
  const { paths = [] } = state.layout.rules;
  const name = labelWord(state.layout.set);
  if (paths.length === 0) return null;
  return (
    <ul class="map-list map-paths" aria-label="Paths">
      {paths.map(({ label, from, to }, place) => (
        <li key={place}>
          <Pointer editor={editor} spotlight={{ cells: [from, to] }}>
            <b>{place + 1}</b> {capitalised(name(label))} from {cellName(from)} to {cellName(to)}
          </Pointer>
          <IconButton
            small
            icon={X}
            label={`Remove path ${place + 1}`}
            onClick={() => play.enter(pathsLine(paths.toSpliced(place, 1)))}
          />
        </li>
      ))}
    </ul>
  );
}

export function Sides({ play }: { play: TilesPlay }) {
  const { layout } = play.state;
  const { rules } = layout;
  const [wantsSides, setWantsSides] = useState(false);
  const hasSides = rules.wrap !== 'xy';
  const isBySide = hasSides && (wantsSides || rules.borders !== undefined);
  const [anything, ...labels] = labelOptions(layout, 'Anything', (name) => `All ${name}`);

  function chooseBorder(choice: string | null | typeof BY_SIDE): void {
    setWantsSides(choice === BY_SIDE);
    if (choice !== BY_SIDE) void play.enter(labelLine('border', choice, layout));
  }

  return (
    <>
      <Segmented
        label="Wrap, so that the map repeats"
        options={WRAPS}
        value={rules.wrap ?? 'none'}
        onChange={(wrap) => play.enter(`wrap ${wrap}`)}
      />
      <div class="columns">
        <Select<string | null | typeof BY_SIDE>
          label="Border"
          options={[anything, ...(hasSides ? [{ value: BY_SIDE as typeof BY_SIDE, label: 'By side' }] : []), ...labels]}
          value={isBySide ? BY_SIDE : rules.border}
          onChange={chooseBorder}
        />
        {(rules.border !== null || rules.borders) && (
          <NumberField
            label="Open edges"
            min={0}
            max={MOST_OPEN_EDGES}
            value={rules.openEdges}
            onChange={(edges) => play.enter(`open-edges ${edges}`)}
          />
        )}
      </div>
      {isBySide && <SideBorders play={play} />}
    </>
  );
}

export function Links({ editor }: { editor: Editor }) {
  const { play, state } = editor;
  const { layout } = state;

  function beginPath(label: string | null): void {
    editor.beginPath(label ?? undefined);
    closeSheet();
  }

  return (
    <>
      <div class="columns">
        <Select
          label="Connected"
          options={labelOptions(layout, 'No rule', (name) => `One ${name}`)}
          value={layout.rules.connected}
          onChange={(label) => play.enter(labelLine('connected', label, layout))}
        />
        <Select
          label="Link two cells"
          options={labelOptions(layout, 'Add a path…', (name) => `By ${name}`)}
          value={editor.draft?.label ?? null}
          onChange={beginPath}
        />
      </div>
      <Paths editor={editor} />
    </>
  );
}
