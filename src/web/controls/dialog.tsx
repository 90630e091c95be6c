import { X } from 'lucide';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { dismissErrors, latestNotice } from '../common/notices.ts';
import { Button, IconButton } from './button.tsx';
import { DialogMessages } from './messages.tsx';

/** Asks before something typed is lost. */
export interface Question {
  text: string;
  /** On the button that goes ahead. */
  yes: string;
  onAnswer(isYes: boolean): void;
}

function Asking({ text, yes, onAnswer }: Question) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    box.current?.querySelector<HTMLElement>('.button-primary')?.focus();
    return () => before?.focus();
  }, []);
  return (
    <div ref={box} class="dialog-actions dialog-question">
      <p role="alert">{text}</p>
      <Button onClick={() => onAnswer(true)}>{yes}</Button>
      <Button kind="primary" onClick={() => onAnswer(false)}>
        Keep editing
      </Button>
    </div>
  );
}

interface DialogProps {
  title: string;
  wide?: boolean;
  /** Buttons along the bottom. */
  actions?: ComponentChildren;
  /** Whether closing would lose something typed. The dialog then asks first. */
  hasChanges?: boolean;
  /** Stands in for the buttons until it is answered. */
  question?: Question;
  /** For Enter in a field of one line, and Ctrl+Enter in any. */
  onSubmit?(): unknown;
  onClose(): void;
  children: ComponentChildren;
}

/** Whether a dialog is open that holds something typed. */
export const isDialogEdited = (): boolean => document.querySelector('dialog[open][data-has-changes]') !== null;

/** A modal dialog, open for as long as it is rendered. The focus then goes back to where it was. */
export function Dialog({ title, wide, actions, hasChanges, onSubmit, onClose, children, ...props }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [openedAfter] = useState(latestNotice);
  const [isLeaving, setLeaving] = useState(false);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  function close(): void {
    dismissErrors(openedAfter);
    onClose();
  }

  const leave = () => (hasChanges ? setLeaving(true) : close());
  const question: Question | undefined =
    isLeaving && hasChanges
      ? { text: 'Discard your changes?', yes: 'Discard', onAnswer: (isYes) => (isYes ? close() : setLeaving(false)) }
      : props.question;

  function obeyKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.isComposing) return;
    const submits = event.ctrlKey || event.metaKey || event.target instanceof HTMLInputElement;
    if (event.key === 'Escape') question ? question.onAnswer(false) : leave();
    else if (event.key === 'Enter' && submits && onSubmit) onSubmit();
    else return;
    event.preventDefault();
  }

  /** A phone's Back button closes a dialog whatever the page says, so one with changes is opened again. */
  function onClosed(): void {
    if (!dialog.current?.isConnected) return;
    if (hasChanges) dialog.current.showModal();
    leave();
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.target !== dialog.current) return;
    // Otherwise the press would take the focus from the question.
    event.preventDefault();
    leave();
  }

  return (
    <dialog
      ref={dialog}
      class={wide ? 'dialog dialog-wide' : 'dialog'}
      aria-labelledby={titleId}
      data-has-changes={hasChanges || undefined}
      onClose={onClosed}
      onKeyDown={obeyKey}
      onPointerDown={onPointerDown}
    >
      <div class="dialog-top">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label="Close" onClick={leave} />
      </div>
      <div class="dialog-body">{children}</div>
      <DialogMessages after={openedAfter} />
      {question ? <Asking {...question} /> : actions && <div class="dialog-actions">{actions}</div>}
    </dialog>
  );
}
