// Whether the screen is a phone's, and whether the sheet of controls is up. Styles read `data-phone` on the root.
import { Observable } from '../../core/observable.ts';

const SMALL = matchMedia('(width < 52rem), (height < 30rem)');
const WIDE = matchMedia('(min-aspect-ratio: 5/4)');

/** How a small screen is held. A screen with room for the controls beside the board has no value. */
export const phone = new Observable<'portrait' | 'landscape' | undefined>(undefined);
export const isSheetOpen = new Observable(false);

function measure(): void {
  phone.value = SMALL.matches ? (WIDE.matches ? 'landscape' : 'portrait') : undefined;
  if (phone.value) document.documentElement.dataset.phone = phone.value;
  else delete document.documentElement.dataset.phone;
}

export function watchScreen(): void {
  measure();
  for (const query of [SMALL, WIDE]) query.addEventListener('change', measure);
}

/** For an action whose result is among the controls. */
export function openSheet(): void {
  isSheetOpen.value = phone.value !== undefined;
}

/** For an action whose result is on the board. */
export function closeSheet(): void {
  isSheetOpen.value = false;
}
