/** For a board's `touchmove`. Chromium takes a quick drag for a fling, and would spend the next tap on stopping it. */
export function preventFling(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}
