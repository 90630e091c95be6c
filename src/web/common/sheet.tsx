import { ChevronUp } from 'lucide';
import type { ComponentChildren } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../controls/icon.tsx';
import { preventFling } from './fling.ts';
import { closeSheet, isSheetOpen, phone } from './phone.ts';
import { useObservable } from './use-observable.ts';

const PIXELS_TO_DRAG = 8;
const PIXELS_TO_SWITCH = 36;

/** A drag that began on a button ends in a click on it. Capturing the pointer would not prevent that in WebKit. */
function ignoreClick(): void {
  const swallow = (event: Event) => event.stopPropagation();
  addEventListener('click', swallow, true);
  setTimeout(() => removeEventListener('click', swallow, true));
}

/** The sheet follows a drag of its bar, through `--open` on the page: 0 when it is down and 1 when it is up. */
function startDrag(start: PointerEvent, bar: HTMLElement, body: HTMLElement): void {
  const page = bar.closest<HTMLElement>('.game');
  if (!page || start.button !== 0 || (start.target as Element).closest('dialog')) return;
  const drag = new AbortController();
  const { signal } = drag;
  const from = Number(isSheetOpen.value);

  const follow = ({ clientY }: PointerEvent) => {
    const rise = start.clientY - clientY;
    if (Math.abs(rise) < PIXELS_TO_DRAG && !page.dataset.dragging) return;
    page.dataset.dragging = 'true';
    page.style.setProperty('--open', String(Math.max(0, Math.min(1, from + rise / body.offsetHeight))));
  };
  const end = ({ type, clientY }: PointerEvent) => {
    const rise = start.clientY - clientY;
    drag.abort();
    if (page.dataset.dragging) ignoreClick();
    if (type === 'pointerup' && Math.abs(rise) >= PIXELS_TO_SWITCH) isSheetOpen.value = rise > 0;
    delete page.dataset.dragging;
    page.style.removeProperty('--open');
  };
  addEventListener('pointermove', follow, { signal });
  addEventListener('pointerup', end, { signal });
  addEventListener('pointercancel', end, { signal });
}

/** The controls and the console: a panel beside the board, or on a phone a sheet that slides up from under its bar. */
export function Sheet({ tools, children }: { tools: ComponentChildren; children: ComponentChildren }) {
  const isPhone = useObservable(phone) !== undefined;
  const isOpen = useObservable(isSheetOpen) && isPhone;
  const id = useId();
  const handle = useRef<HTMLButtonElement>(null);
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => closeSheet, []);

  useLayoutEffect(() => {
    if (!isOpen) return undefined;
    // It listens first, so that the key does not also drop a selection on the board.
    const closeByKey = (event: KeyboardEvent) => {
      if (event.key !== 'Escape' || document.querySelector('dialog[open], .working')) return;
      event.preventDefault();
      closeSheet();
    };
    addEventListener('keydown', closeByKey, true);
    return () => {
      removeEventListener('keydown', closeByKey, true);
      const focused = document.activeElement;
      if (body.current?.contains(focused) && !focused?.closest('dialog')) handle.current?.focus();
    };
  }, [isOpen]);

  return (
    <div class="sheet">
      {isPhone && (
        <div
          class="sheet-bar"
          onPointerDown={(event) => body.current && startDrag(event, event.currentTarget, body.current)}
          onTouchMove={(event) => (event.target as Element).closest('dialog') || preventFling(event)}
        >
          {tools}
          <button
            ref={handle}
            type="button"
            class="button sheet-handle"
            aria-expanded={isOpen}
            aria-controls={id}
            onClick={() => {
              isSheetOpen.value = !isOpen;
            }}
          >
            More
            <Icon icon={ChevronUp} />
          </button>
        </div>
      )}
      <div ref={body} id={id} class="panel">
        {children}
      </div>
    </div>
  );
}
