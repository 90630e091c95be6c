import { drawMark } from '../../drawing/mark.ts';
import { Drawing } from '../controls/drawing.tsx';

export function Logo() {
  return (
    <a class="logo" href="#/" aria-label="Boardwright, all games">
      <Drawing svg={drawMark(28)} decorative />
      <span>Boardwright</span>
    </a>
  );
}
