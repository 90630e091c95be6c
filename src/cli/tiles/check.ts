import type { Command } from 'commander';
import { capitalised, counted } from '../../core/phrases.ts';
import type { DrawOptions, Feature, Layout, Point } from '../../tiles/index.ts';
import { countUnfilled, faultsOf } from '../../tiles/rules/check.ts';
import { featuresOf } from '../../tiles/rules/features.ts';
import { cellName } from '../../tiles/rules/names.ts';
import { type Label, runBatch } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption, outputOption } from '../common/options.ts';
import { millisecondsSince, print, printPieces, wantsColour } from '../common/output.ts';
import { applyOptions, layoutSources, readingLayouts } from './inputs.ts';
import { addLayoutOptions, PICTURE_FORMATS, type TilesOptions } from './options.ts';
import { prepareToSave, saveLayout } from './save.ts';
import { linesInColumns, showLabel, showMap } from './show.ts';

const KINDS: Feature['kind'][] = ['city', 'road', 'river', 'monastery'];

/** A large board may have millions of faults, so past this many they are not kept, but found again to be printed. */
const MOST_KEPT = 10_000;

interface Found<Item> {
  count: number;
  items(): Iterable<Item>;
}

function collect<Item>(find: () => Iterable<Item>): Found<Item> {
  const kept: Item[] = [];
  let count = 0;
  for (const item of find()) if (++count <= MOST_KEPT) kept.push(item);
  return { count, items: count > MOST_KEPT ? find : () => kept };
}

function checkLayout(layout: Layout) {
  const started = performance.now();
  const faults = collect(() => faultsOf(layout));
  const features = collect(() => featuresOf(layout));
  const status = faults.count > 0 ? 'illegal' : 'legal';
  return { status, faults, features, unfilled: countUnfilled(layout), ms: millisecondsSince(started) };
}

type Checked = ReturnType<typeof checkLayout>;

/** What a picture needs of the faults: each faulty cell once, and each edge that does not match. */
function marksOf({ faults }: Checked): DrawOptions['faults'] {
  const edges: { rule: string; cells: readonly Point[] }[] = [];
  const others = new Set<Point>();
  for (const { rule, cells } of faults.items()) {
    if (rule === 'edge') edges.push({ rule, cells });
    else for (const cell of cells) others.add(cell);
  }
  return faults.count > MOST_KEPT ? [...edges, { cells: [...others] }] : [...faults.items()];
}

function* featureTable(features: Iterable<Feature>): Generator<string> {
  const rows = Array.from(features, ({ kind, cells, size, complete, points }) => ({
    kind,
    at: cells[0],
    size,
    complete,
    points,
  }));
  rows.sort((one, other) => KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind) || other.size - one.size);
  function* words() {
    yield ['Feature', 'At', 'Tiles', 'State', 'Points'];
    for (const { kind, at, size, complete, points } of rows) {
      yield [capitalised(kind), cellName(at), String(size), complete ? 'complete' : 'open', String(points)];
    }
  }
  for (const line of linesInColumns(words)) yield `${line}\n`;
  yield '\n';
}

/** The verdict comes last, where a long list leaves it in view. */
function* describe({ faults, features, unfilled }: Checked): Generator<string> {
  if (features.count > 0) yield* featureTable(features.items());
  for (const { rule, reason, cells } of faults.items()) {
    const names = cells.map(cellName);
    yield `${rule}: ${reason}${names.some((name) => !reason.includes(name)) ? ` Cells: ${names.join(' ')}` : ''}\n`;
  }
  const rest = unfilled > 0 ? `, with ${counted(unfilled, 'cell')} still to fill` : '';
  yield faults.count > 0 ? `Illegal: ${counted(faults.count, 'fault')}${rest}.` : `Legal${rest}.`;
}

function* jsonList(items: Iterable<unknown>): Generator<string> {
  let comma = '';
  for (const item of items) {
    yield comma + JSON.stringify(item);
    comma = ',';
  }
}

function* jsonPieces({ status, faults, unfilled, features, ms }: Checked, label: Label): Generator<string> {
  yield `${JSON.stringify({ ...label, status }).slice(0, -1)},"faults":[`;
  yield* jsonList(faults.items());
  yield `],"unfilled":${unfilled},"features":[`;
  yield* jsonList(features.items());
  yield `],"ms":${ms}}`;
}

async function checkAll(args: string[], options: TilesOptions): Promise<void> {
  await runBatch(layoutSources(args), options, {
    ...(await readingLayouts(options)),
    async run({ input, source }) {
      const open = await applyOptions(input, source, options);
      return { open, drawing: await prepareToSave(open, options), ...checkLayout(open.layout) };
    },
    write: (result) =>
      options.output && saveLayout(options.output, result.open, { ...result.drawing, faults: marksOf(result) }),
    jsonPieces: (result, { label }) => jsonPieces(result, label),
    async tell(result, { label }) {
      showLabel(label);
      if (wantsColour() && showMap(result.open.layout, marksOf(result))) print('');
      await printPieces(describe(result));
    },
  });
}

export function define(command: Command): void {
  command.argument('<layout...>', 'a text grid, JSON or a Tiled map; - reads standard input');
  addLayoutOptions(command).addOption(outputOption(PICTURE_FORMATS)).addOption(jsonOption()).action(checkAll);
  addExamples(command, [
    'tiles check map.json',
    'tiles check "C@90 L" -o faults.png',
    'tiles check board.txt --copies 2 --border F',
    'tiles check more.png --sample cave.png --symmetry 8',
  ]);
}
