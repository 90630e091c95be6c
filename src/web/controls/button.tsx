import type { IconNode } from 'lucide';
import type { ComponentChildren } from 'preact';
import { Icon } from './icon.tsx';

interface CommonProps {
  kind?: 'primary' | 'plain' | 'quiet';
  type?: 'button' | 'submit';
  small?: boolean;
  disabled?: boolean;
  /** Makes it a toggle. */
  pressed?: boolean;
  onClick?(): unknown;
}

// A button with the `disabled` attribute would drop the keyboard's focus at the moment that it is used up.
function attributesOf({ kind, type = 'button', small, disabled, pressed, onClick }: CommonProps, shape = '') {
  return {
    type,
    class: `button button-${kind} ${small ? 'button-small' : ''} ${shape}`,
    'aria-disabled': disabled || undefined,
    'aria-pressed': pressed,
    onClick: (event: Event) => (disabled ? event.preventDefault() : onClick?.()),
  };
}

export function Button({ icon, children, ...props }: CommonProps & { icon?: IconNode; children: ComponentChildren }) {
  return (
    <button {...attributesOf({ kind: 'plain', ...props })}>
      {icon && <Icon icon={icon} />}
      <span>{children}</span>
    </button>
  );
}

export function IconButton({ icon, label, ...props }: CommonProps & { icon: IconNode; label: string }) {
  return (
    <button {...attributesOf({ kind: 'quiet', ...props }, 'button-square')} aria-label={label} title={label}>
      <Icon icon={icon} />
    </button>
  );
}
