import { X } from 'lucide';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Observable } from '../../core/observable.ts';
import { announcements, dismiss, notices } from '../common/notices.ts';
import { useObservable } from '../common/use-observable.ts';
import { Button, IconButton } from './button.tsx';

// A modal dialog silences and covers everything outside it, so while one is open the messages move into it.
const openDialogs = new Observable(0);

function LiveMessages({ errorsAfter = 0 }: { errorsAfter?: number }) {
  const shown = useObservable(notices).filter(({ id, tone }) => tone !== 'error' || id > errorsAfter);
  const heard = useObservable(announcements);
  const list = useRef<HTMLElement>(null);

  // A page keeps this much room free for them.
  useLayoutEffect(() => {
    const height = shown.length > 0 && list.current?.offsetHeight;
    document.documentElement.style.setProperty('--notices', height ? `calc(${height}px + 0.75rem)` : null);
  }, [shown.map(({ id }) => id).join()]);

  return (
    <>
      <section ref={list} class="notices" aria-label="Notices" aria-live="polite">
        {shown.map(({ id, text, tone = 'info', action }) => (
          <div key={id} class={`notice notice-${tone}`} role={tone === 'error' ? 'alert' : undefined}>
            <p>{text}</p>
            {action && (
              <Button small onClick={action.run}>
                {action.label}
              </Button>
            )}
            <IconButton small icon={X} label="Dismiss" onClick={() => dismiss(id)} />
          </div>
        ))}
      </section>
      <div class="visually-hidden" role="status" aria-label="Announcements" aria-atomic="false">
        {heard.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}

export function Messages() {
  return useObservable(openDialogs) === 0 ? <LiveMessages /> : null;
}

/** An error from before the dialog opened is not about it, and is left out. */
export function DialogMessages({ after }: { after: number }) {
  useLayoutEffect(() => {
    openDialogs.value++;
    return () => {
      openDialogs.value--;
    };
  }, []);
  return <LiveMessages errorsAfter={after} />;
}
