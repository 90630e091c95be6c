import { createWorkerSolver } from 'boardwright/browser';
import * as checkers from 'boardwright/checkers';
import * as sliding from 'boardwright/sliding';
import * as tiles from 'boardwright/tiles';

function show(svg, caption) {
  const figure = document.createElement('figure');
  figure.innerHTML = svg;
  figure.append(Object.assign(document.createElement('figcaption'), { textContent: caption }));
  document.body.append(figure);
}

const board = sliding.parseBoard('8 6 7/2 5 4/3 0 1');
const solution = await createWorkerSolver('sliding').solve(board);
show(sliding.toSvg(board), `${solution.length} moves: ${solution.moves}`);

// A signal stops a search in a worker, as it does anywhere.
const map = await createWorkerSolver('tiles').solve(tiles.createLayout(), { signal: AbortSignal.timeout(60_000) });
show(tiles.toSvg(map.layout), `A ${tiles.check(map.layout).status} 7×7 layout, from seed ${map.seed}`);

const position = checkers.parsePosition('11-15 22-18');
const best = await createWorkerSolver('checkers').solve(position, { depth: 8 });
show(checkers.toSvg(position), `Black plays ${best.move}`);
