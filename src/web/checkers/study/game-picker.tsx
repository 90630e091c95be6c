import { ChevronLeft, ChevronRight, ClipboardPaste, FilePlus, Search, X } from 'lucide';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { startGame, toPdnGame } from '../../../checkers/index.ts';
import { resultOf } from '../../../checkers/notation/pdn/heading.ts';
import { START } from '../../../checkers/notation/pdn/tree.ts';
import { initialPosition } from '../../../checkers/rules/position.ts';
import { counted, withCommas } from '../../../core/phrases.ts';
import { useShortcuts } from '../../common/use-shortcuts.ts';
import { Button, IconButton } from '../../controls/button.tsx';
import { Select } from '../../controls/choices.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { Icon } from '../../controls/icon.tsx';
import { VARIANT_OPTIONS } from '../mode.ts';
import { type Collection, countGames, findGames, isBlank, labelAt, tagsAt } from './collection.ts';
import type { Study, StudyState } from './study.ts';

interface GamePickerProps {
  state: StudyState;
  onChoose(index: number): void;
  onList(): void;
}

/** Names the game that is shown, and leads to the others. */
export function GamePicker({ state: { collection, index }, onChoose, onList }: GamePickerProps) {
  const count = countGames(collection);
  const { title, details } = labelAt(collection, index);
  const toPrevious = index > 0 ? () => onChoose(index - 1) : undefined;
  const toNext = index < count - 1 ? () => onChoose(index + 1) : undefined;
  useShortcuts({ g: onList, p: toPrevious, n: toNext });
  return (
    <div class="checkers-picker">
      <button type="button" aria-haspopup="dialog" onClick={onList}>
        <Icon icon={Search} />
        <span class="visually-hidden">Games: </span>
        <span class="checkers-label">
          <strong>{title}</strong>
          <span>{[`${withCommas(index + 1)} of ${withCommas(count)}`, details].filter(Boolean).join(' · ')}</span>
        </span>
      </button>
      <IconButton small icon={ChevronLeft} label="Previous game" disabled={!toPrevious} onClick={toPrevious} />
      <IconButton small icon={ChevronRight} label="Next game" disabled={!toNext} onClick={toNext} />
    </div>
  );
}

interface GamesDialogProps {
  study: Study;
  onChoose(index: number): void;
  onPaste(): void;
  onPutAway(): void;
  onClose(): void;
  print(message: string): void;
}

export function GamesDialog({ study, onChoose, onPaste, onPutAway, onClose, print }: GamesDialogProps) {
  const { collection, index, opened } = study.state;

  function addGame(): void {
    const start = initialPosition(opened.status === 'legal' ? opened.pdn.start : { variant: 'english' });
    study.add([toPdnGame(startGame(start))], START);
    print('A new game is added. Make its moves on the board.');
    onClose();
  }

  function closeAll(): void {
    onPutAway();
    print('The games are closed. They stay in My work.');
    onClose();
  }

  const actions = (
    <>
      <Button kind="quiet" icon={X} disabled={isBlank(collection)} onClick={closeAll}>
        Close all
      </Button>
      <Button icon={ClipboardPaste} onClick={onPaste}>
        Paste PDN
      </Button>
      <Button icon={FilePlus} onClick={addGame}>
        Add a game
      </Button>
    </>
  );
  return (
    <Dialog title="Games" wide actions={actions} onClose={onClose}>
      <GameList
        collection={collection}
        current={index}
        onChoose={(chosen) => {
          onClose();
          onChoose(chosen);
        }}
      >
        {collection.file.inferred && (
          <Select
            label="Read as"
            options={VARIANT_OPTIONS}
            value={collection.file.inferred}
            onChange={(variant) => study.readAs(variant)}
          />
        )}
      </GameList>
    </Dialog>
  );
}

interface GameListProps {
  collection: Collection;
  /** Only the games of these indexes are listed. */
  among?: ReadonlyMap<number, unknown>;
  current: number;
  onChoose(index: number): void;
  /** Stands beside the count. */
  children?: ComponentChildren;
}

const ROW_PIXELS = 52;
/** Enough to fill the list's greatest height, with some to spare at each end. */
const ROWS_DRAWN = 24;
const ROWS_ABOVE = 6;
/** A browser can't lay out a much taller list. */
const MOST_LISTED = 300_000;
const KEY_STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 };

/** Finds a game among any number. Only the rows in sight are drawn. */
export function GameList({ collection, among, current, onChoose, children }: GameListProps) {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState('');
  const [active, setActive] = useState(current);
  const [topRow, setTopRow] = useState(current);
  const found = useMemo(
    () => findGames(collection, query).filter((index) => among?.has(index) ?? true),
    [collection, among, query],
  );
  const rows = Math.min(found.length, MOST_LISTED);
  const first = Math.max(0, Math.min(topRow, rows - 1) - ROWS_ABOVE);
  const drawn = found.slice(first, Math.min(rows, first + ROWS_DRAWN));

  function reveal(row: number, margin = 0): void {
    if (!list.current) return;
    const { scrollTop, clientHeight } = list.current;
    const lowest = (row + 1 + margin) * ROW_PIXELS - clientHeight;
    list.current.scrollTop = Math.min(row * ROW_PIXELS, Math.max(scrollTop, lowest));
    setTopRow(Math.floor(list.current.scrollTop / ROW_PIXELS));
    setActive(row);
  }

  // The dialog around the list opens after this runs, and until then nothing has a size or takes the focus.
  useLayoutEffect(() => {
    queueMicrotask(() => {
      reveal(current, 3);
      // On a phone the keyboard would cover the list.
      if (matchMedia('(pointer: fine)').matches) field.current?.focus();
    });
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (rows === 0 || (!step && event.key !== 'Enter')) return;
    event.preventDefault();
    if (step) reveal(Math.max(0, Math.min(rows - 1, active + step)));
    else onChoose(found[active]);
  }

  function drawRow(index: number, row: number) {
    const { title, details } = labelAt(collection, index);
    return (
      // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the search field has the keys
      <div
        key={index}
        id={`${id}-${row}`}
        role="option"
        aria-selected={row === active}
        aria-posinset={row + 1}
        aria-setsize={rows}
        style={{ top: `${row * ROW_PIXELS}px`, height: `${ROW_PIXELS}px` }}
        onClick={() => onChoose(index)}
      >
        <span class="faint">{withCommas(index + 1)}</span>
        <span class="checkers-label">
          <strong>{title}</strong>
          <span>{[details, collection.changed.has(index) && 'changed'].filter(Boolean).join(' · ')}</span>
        </span>
        <span>{resultOf(tagsAt(collection, index))}</span>
      </div>
    );
  }

  const total = counted(among?.size ?? countGames(collection), 'game');
  const isActiveDrawn = active >= first && active < first + drawn.length;
  return (
    <div class="checkers-games">
      <input
        ref={field}
        class="text-input"
        role="combobox"
        aria-label="Find a game"
        aria-expanded="true"
        aria-controls={id}
        aria-activedescendant={isActiveDrawn ? `${id}-${active}` : undefined}
        placeholder="Player, event, year or result"
        autocomplete="off"
        spellcheck={false}
        value={query}
        onKeyDown={onKeyDown}
        onInput={(event) => {
          setQuery(event.currentTarget.value);
          reveal(0);
        }}
      />
      <div class="checkers-count">
        <p class="faint" role="status">
          {query.trim() ? `${withCommas(found.length)} of ${total}` : total}
          {found.length > rows && `. The first ${withCommas(rows)} are listed; search for the others.`}
        </p>
        {children}
      </div>
      <div
        ref={list}
        id={id}
        role="listbox"
        aria-label="Games"
        tabIndex={0}
        style={{ '--height': `${rows * ROW_PIXELS}px` }}
        onKeyDown={onKeyDown}
        onScroll={(event) => setTopRow(Math.floor(event.currentTarget.scrollTop / ROW_PIXELS))}
      >
        {drawn.map((index, offset) => drawRow(index, first + offset))}
      </div>
    </div>
  );
}
