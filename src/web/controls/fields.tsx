// Controls that take a typed or adjusted value.
import { Minus, Plus } from 'lucide';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './button.tsx';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

interface TextFieldProps extends FieldProps<string> {
  placeholder?: string;
  /** Makes it a box of several lines, in the console's type. */
  rows?: number;
  invalid?: boolean;
  /** Takes the focus when its dialog opens. */
  autofocus?: boolean;
}

type RangeProps = FieldProps<number> & { min: number; max: number };

export function TextField({ label, value, placeholder, rows, invalid, autofocus, onChange }: TextFieldProps) {
  const id = useId();
  const common = {
    id,
    value,
    placeholder,
    autofocus,
    class: 'text-input',
    spellcheck: false,
    autocomplete: 'off',
    'aria-invalid': invalid,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {rows ? <textarea {...common} rows={rows} /> : <input {...common} />}
    </div>
  );
}

/** A whole number. What is typed counts on Enter or on leaving the field, and is brought within the range. */
export function NumberField({ label, value, min, max, onChange }: RangeProps) {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  // Not a `value` attribute, or any redraw would undo half-typed digits.
  useLayoutEffect(() => {
    if (field.current) field.current.valueAsNumber = value;
  }, [value]);

  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const typed = Number.isNaN(input.valueAsNumber) ? value : Math.round(input.valueAsNumber);
    input.valueAsNumber = Math.max(min, Math.min(max, typed));
    if (input.valueAsNumber !== value) onChange(input.valueAsNumber);
  }

  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="stepper">
        <IconButton
          small
          icon={Minus}
          label={`Decrease ${label}`}
          disabled={value <= min}
          onClick={() => onChange(value - 1)}
        />
        <input id={id} type="number" min={min} max={max} onChange={commit} ref={field} />
        <IconButton
          small
          icon={Plus}
          label={`Increase ${label}`}
          disabled={value >= max}
          onClick={() => onChange(value + 1)}
        />
      </div>
    </div>
  );
}

export function Slider({ label, value, min, max, onChange }: RangeProps) {
  return (
    <input
      class="slider"
      type="range"
      style={{ '--done': `${((value - min) / (max - min || 1)) * 100}%` }}
      aria-label={label}
      min={min}
      max={max}
      value={value}
      onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
    />
  );
}

export function Toggle({ label, value, onChange }: FieldProps<boolean>) {
  return (
    <label class="toggle">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
