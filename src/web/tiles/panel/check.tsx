import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted, withCommas } from '../../../core/phrases.ts';
import type { Feature } from '../../../tiles/index.ts';
import { closeSheet, phone } from '../../common/phone.ts';
import { Note, Section, Stats } from '../../controls/layout.tsx';
import { featureName } from '../describe.ts';
import type { Editor, Spotlight } from '../use-editor.ts';
import { Solutions } from './solutions.tsx';

const MOST_FAULTS = 30;
const MOST_FEATURES = 12;

interface PointerProps {
  editor: Editor;
  spotlight: Spotlight;
  children: ComponentChildren;
}

/** Lights something up on the map while it is pointed at, and brings it into view when it is pressed. */
export function Pointer({ editor: { showOff, viewport }, spotlight, children }: PointerProps) {
  const show = () => showOff(spotlight);
  // A sheet that closes takes the focus and the pointer away, and the light must outlast that.
  const hide = () => phone.value || showOff(undefined);
  function reveal(): void {
    closeSheet();
    viewport.reveal(spotlight.cells);
    show();
  }
  return (
    <button
      type="button"
      class="map-pointer"
      onPointerEnter={show}
      onPointerLeave={({ pointerType, currentTarget }) =>
        pointerType === 'touch' || currentTarget.matches(':focus') || hide()
      }
      onFocus={show}
      onBlur={hide}
      onClick={reveal}
    >
      {children}
    </button>
  );
}

function Score({ editor, features }: { editor: Editor; features: readonly Feature[] }) {
  const best = useMemo(() => features.toSorted((first, second) => second.points - first.points), [features]);
  const pointsOf = (kind?: Feature['kind']) =>
    withCommas(features.reduce((sum, feature) => sum + (!kind || feature.kind === kind ? feature.points : 0), 0));
  const figure = (kind: Feature['kind']) => <span class="map-points">{pointsOf(kind)}</span>;
  return (
    <Section title="Score" aside={<b>{pointsOf()} points</b>}>
      <Stats figures={{ Cities: figure('city'), Roads: figure('road'), Monasteries: figure('monastery') }} />
      <ul class="map-list" aria-label="The best features">
        {best.slice(0, MOST_FEATURES).map((feature, place) => (
          <li key={place}>
            <Pointer editor={editor} spotlight={feature}>
              <span>
                {featureName(feature)} <span class="faint">of {counted(feature.size, 'tile')}</span>
              </span>{' '}
              <b>{counted(feature.points, 'point')}</b>
            </Pointer>
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** The broken rules, and the points. */
export function Check({ editor }: { editor: Editor }) {
  const { faults, layout } = editor.state;
  const empty = useMemo(() => layout.cells.flat().filter((cell) => cell === '?').length, [layout]);
  const unfilled = empty > 0 && `${counted(empty, 'cell is', 'cells are')} still empty.`;
  const { features } = editor.featureMap;
  return (
    <>
      {faults.length === 0 ? (
        <Note tone={unfilled ? 'info' : 'good'}>
          {unfilled ? `No rule is broken so far. ${unfilled}` : 'No rule is broken.'}
        </Note>
      ) : (
        <Section title={counted(faults.length, 'fault')}>
          <ul class="map-list map-faults" aria-label="Faults">
            {faults.slice(0, MOST_FAULTS).map(({ reason, cells }) => (
              <li key={reason}>
                <Pointer editor={editor} spotlight={{ cells }}>
                  {reason}
                </Pointer>
              </li>
            ))}
          </ul>
          {faults.length > MOST_FAULTS && <p class="faint">The others are marked on the map.</p>}
          {unfilled && <p class="faint">{unfilled}</p>}
        </Section>
      )}
      {layout.set.start !== undefined && !layout.rules.start && (
        <p class="faint">The start tile is not checked: “Start from {layout.set.start}” is off on the Rules tab.</p>
      )}
      {faults.length === 0 && <Solutions editor={editor} />}
      {features.length > 0 && <Score editor={editor} features={features} />}
    </>
  );
}
