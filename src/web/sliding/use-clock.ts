import { useLayoutEffect, useState } from 'preact/hooks';

/** A stopwatch that stands still while its tab is out of sight. */
export class Clock {
  #banked = 0;
  #runningSince: number | undefined;

  get ms(): number {
    return this.#banked + (this.#runningSince === undefined ? 0 : performance.now() - this.#runningSince);
  }

  set(ms: number): void {
    this.#banked = ms;
    if (this.#runningSince !== undefined) this.#runningSince = performance.now();
  }

  run(isRunning: boolean): void {
    this.#banked = this.ms;
    this.#runningSince = isRunning ? performance.now() : undefined;
  }
}

const MS_BETWEEN_LOOKS = 200;

/** Runs a clock while `isRunning`, and gives its whole seconds. */
export function useClock(clock: Clock, isRunning: boolean): number {
  const read = () => Math.floor(clock.ms / 1000);
  const [, setShown] = useState(read);
  useLayoutEffect(() => {
    if (!isRunning) return undefined;
    const follow = () => clock.run(!document.hidden);
    const timer = setInterval(() => setShown(read), MS_BETWEEN_LOOKS);
    follow();
    document.addEventListener('visibilitychange', follow);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', follow);
      clock.run(false);
    };
  }, [clock, isRunning]);
  return read();
}

/** `0:07`, `12:30`, `1:02:03`. */
export function formatTime(seconds: number): string {
  const twoDigits = (value: number) => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${lead}:${twoDigits(seconds)}`;
}
