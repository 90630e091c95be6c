// Controls that pick one of a few values.
import type { IconNode } from 'lucide';
import { type ComponentChildren, type ComponentType, Fragment } from 'preact';
import { useId } from 'preact/hooks';
import { Icon } from './icon.tsx';

interface ChoiceProps<Value> {
  label: string;
  options: readonly { value: Value; label: string; icon?: IconNode }[];
  value: Value | undefined;
  onChange(value: Value): void;
}

/** Radio buttons in a strip. */
export function Segmented<Value>({
  label,
  hideLabel,
  options,
  ...props
}: ChoiceProps<Value> & { hideLabel?: boolean }) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={hideLabel ? 'visually-hidden' : undefined}>{label}</legend>
      <div class="segmented">
        {options.map(({ value, label, icon }) => (
          <label key={label}>
            <input type="radio" name={name} checked={value === props.value} onChange={() => props.onChange(value)} />
            {icon && <Icon icon={icon} />}
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<Value>({ label, options, value, onChange }: ChoiceProps<Value>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="select">
        <select
          id={id}
          value={options.findIndex((option) => option.value === value)}
          onChange={(event) => onChange(options[event.currentTarget.selectedIndex].value)}
        >
          {options.map((option, index) => (
            <option key={option.label} value={index}>
              {option.label}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}

interface TabsProps<Value> extends ChoiceProps<Value> {
  /** Goes around the strip. */
  holder?: ComponentType<{ children: ComponentChildren }>;
  children: ComponentChildren;
}

/** A strip of tabs. The children are the chosen tab's panel. */
export function Tabs<Value>({ label, options, value, holder: Holder = Fragment, ...props }: TabsProps<Value>) {
  const id = useId();
  const chosen = options.findIndex((option) => option.value === value);

  function moveByKey(event: KeyboardEvent): void {
    const target = { ArrowLeft: chosen - 1, ArrowRight: chosen + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const index = (target + options.length) % options.length;
    props.onChange(options[index].value);
    document.getElementById(`${id}-${index}`)?.focus();
  }

  return (
    <>
      <Holder>
        <div class="tabs" role="tablist" aria-label={label} onKeyDown={moveByKey}>
          {options.map((option, index) => (
            <button
              key={option.label}
              id={`${id}-${index}`}
              type="button"
              role="tab"
              aria-selected={index === chosen}
              aria-controls={id}
              tabIndex={index === chosen ? 0 : -1}
              onClick={() => props.onChange(option.value)}
            >
              {option.icon && <Icon icon={option.icon} />}
              {option.label}
            </button>
          ))}
        </div>
      </Holder>
      <div id={id} class="stack" role="tabpanel" aria-labelledby={`${id}-${chosen}`}>
        {props.children}
      </div>
    </>
  );
}
