import { X } from 'lucide';
import { useLayoutEffect } from 'preact/hooks';
import { Observable } from '../../core/observable.ts';
import { announcements, dismiss, notices } from '../common/notices.ts';
import { useObservable } from '../common/use-observable.ts';
import { Button, IconButton } from './button.tsx';

// A modal dialog silences and covers everything outside it, so while one is open the messages move into it.
const openDialogs = new Observable(0);

function LiveMessages() {
  const shown = useObservable(notices);
  const heard = useObservable(announcements);
  return (
    <>
      <section class="notices" aria-label="Notices" aria-live="polite">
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

export function DialogMessages() {
  useLayoutEffect(() => {
    openDialogs.value++;
    return () => {
      openDialogs.value--;
    };
  }, []);
  return <LiveMessages />;
}
