import { drive, finish, isPauseDue, pause } from '../../../core/search.ts';
import { normaliseLines } from '../../../core/text.ts';
import { chooseRuleset, type Variant } from '../../rules/variants.ts';
import { inferVariant, SAMPLE_SIZE } from './infer.ts';
import { type PdnInput, piecesOf } from './input.ts';
import { gameTypeOf, interpret, type ParsedGame, type PdnResult, type PdnSource, rulesetOf } from './interpret.ts';
import { GameSplitter, type RawGame, splitGames } from './split.ts';
import { parseSyntax } from './syntax.ts';

export type { PdnResult } from './interpret.ts';

/** How to read PDN. */
export interface PdnOptions {
  /** For the games with no GameType tag. By default, the one that replays most of the first 200. */
  variant?: Variant;
  /** Told which variant was inferred, if one had to be. */
  onVariant?(variant: Variant): void;
}

/** A game that has been found but not replayed. */
export interface PdnEntry extends PdnSource {
  tags: Record<string, string>;
  /** Undefined when it is not supported. */
  variant: Variant | undefined;
}

const parse = (raw: RawGame): ParsedGame => ({ raw, written: parseSyntax(raw) });

async function* parsedGames(input: PdnInput): AsyncGenerator<ParsedGame> {
  const splitter = new GameSplitter();
  for await (const piece of piecesOf(input)) for (const raw of splitter.push(piece)) yield parse(raw);
  for (const raw of splitter.push('', true)) yield parse(raw);
}

async function* eachGame<T>(
  input: PdnInput,
  options: PdnOptions,
  convert: (game: ParsedGame, variant: Variant) => T,
): AsyncGenerator<T> {
  let variant = options.variant && chooseRuleset(options.variant).variant;
  let lastTagged: ParsedGame | undefined;
  // From the first game with no GameType, games are held back until there are enough to judge by.
  const held: ParsedGame[] = [];
  async function* release() {
    const { value = 'english' } = await drive(inferVariant(lastTagged ? [lastTagged, ...held] : held));
    variant = value;
    if (held.some((game) => !game.written.fault)) options.onVariant?.(value);
    for (const game of held.splice(0)) {
      yield convert(game, value);
      if (isPauseDue()) await pause();
    }
  }
  for await (const game of parsedGames(input)) {
    if (variant) yield convert(game, variant);
    else if (held.length === 0 && gameTypeOf(game)) {
      lastTagged = game;
      yield convert(game, 'english');
    } else if (held.push(game) === SAMPLE_SIZE) yield* release();
    if (isPauseDue()) await pause();
  }
  if (held.length > 0) yield* release();
}

/** Reads games as their text arrives, in little memory and without holding up the event loop. */
export const readPdn = (input: PdnInput, options: PdnOptions = {}): AsyncGenerator<PdnResult> =>
  eachGame(input, options, interpret);

/** Lists games without replaying them, which is several times faster. `readEntry` reads one. */
export function indexPdn(input: PdnInput, options: PdnOptions = {}): AsyncGenerator<PdnEntry> {
  return eachGame(input, options, (parsed, variant) => {
    const { game, line, text } = parsed.raw;
    const ruleset = rulesetOf(parsed, variant);
    return { game, line, text, tags: parsed.written.tags, variant: 'variant' in ruleset ? ruleset.variant : undefined };
  });
}

export function readEntry({ game, line, text, variant = 'english' }: PdnEntry): PdnResult {
  const [raw] = splitGames(text);
  return interpret(parse({ ...raw, game, line }), variant);
}

/** Reads every game of a text. A bad game is a result like any other, and costs only itself. */
export function parsePdn(text: string, options: PdnOptions = {}): PdnResult[] {
  const games = Array.from(splitGames(normaliseLines(text)), parse);
  const first = games.findIndex((game) => !gameTypeOf(game));
  let { variant } = chooseRuleset(options.variant);
  if (!options.variant && first !== -1) {
    variant = finish(inferVariant(games.slice(Math.max(0, first - 1), first + SAMPLE_SIZE)));
    options.onVariant?.(variant);
  }
  return games.map((game) => interpret(game, variant));
}
