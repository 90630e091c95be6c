// A slow second opinion on the moves, from the rule books' words. It shares no table or geometry with the generator.
const FLYING = ['pool', 'russian', 'brazilian', 'international', 'czech'];
const BACKWARD = ['pool', 'russian', 'brazilian', 'international'];
const DIAGONALS = [1, -1].flatMap((x) => [1, -1].map((y) => ({ x, y })));

function gridOf({ variant, board }) {
  const size = Math.sqrt(2 * board.length);
  const cells = new Map();
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const square = cells.size + 1;
      if ((x + y) % 2 === (variant === 'italian' ? 0 : 1))
        cells.set(`${x},${y}`, { x, y, square, piece: board[square - 1] });
    }
  }
  const ray = (from, { x, y }) =>
    Array.from({ length: size }, (_, step) =>
      cells.get(`${from.x + x * (step + 1)},${from.y + y * (step + 1)}`),
    ).filter(Boolean);
  return { size, cells: [...cells.values()], ray };
}

const isKing = ({ piece }) => /[WB]/.test(piece);

function rankOf(variant, { start, taken }) {
  const kings = taken.map((cell) => Number(isKing(cell)));
  const padded = (count) => String(count).padStart(2, '0');
  if (variant === 'czech') return `${Number(isKing(start))}`;
  if (variant === 'brazilian' || variant === 'international') return padded(taken.length);
  if (variant !== 'italian') return '';
  return [padded(taken.length), Number(isKing(start)), padded(kings.filter(Boolean).length), ...kings].join('');
}

/** Each legal move as "from, the squares taken in order, to", with a K if it crowns. */
export function referenceMoves(position) {
  const { variant, turn } = position;
  const { size, cells, ray } = gridOf(position);
  const forward = turn === 'white' ? -1 : 1;
  const isFarRow = ({ y }) => y === (turn === 'white' ? 0 : size - 1);
  const isOwn = ({ piece }) => piece.toLowerCase() === turn[0];
  const vacantRun = (line, start, king) => {
    const end = line.findIndex((cell) => cell.piece !== '.' && cell !== start);
    return line.slice(0, end === -1 ? size : end).slice(0, king && FLYING.includes(variant) ? size : 1);
  };

  const jumps = (start, at, king, taken) =>
    DIAGONALS.filter(({ y }) => king || y === forward || BACKWARD.includes(variant)).flatMap((diagonal) => {
      const line = ray(at, diagonal);
      const prey = line[king && FLYING.includes(variant) ? vacantRun(line, start, king).length : 0];
      if (!prey || prey.piece === '.' || isOwn(prey) || taken.includes(prey)) return [];
      if (variant === 'italian' && !king && isKing(prey)) return [];
      const landings = vacantRun(ray(prey, diagonal), start, king).map((end) => ({
        start,
        end,
        taken: [...taken, prey],
        king: king || (variant === 'russian' && isFarRow(end)),
      }));
      const longer = landings.flatMap((landing) => jumps(start, landing.end, landing.king, landing.taken));
      return longer.length > 0 ? longer : landings;
    });
  const steps = (start) =>
    DIAGONALS.filter(({ y }) => isKing(start) || y === forward)
      .flatMap((diagonal) => vacantRun(ray(start, diagonal), start, isKing(start)))
      .map((end) => ({ start, end, taken: [] }));

  const captures = cells.filter(isOwn).flatMap((start) => jumps(start, start, isKing(start), []));
  const highest = captures
    .map((capture) => rankOf(variant, capture))
    .sort()
    .at(-1);
  const allowed = captures.filter((capture) => rankOf(variant, capture) === highest);
  const moves = (allowed.length > 0 ? allowed : cells.filter(isOwn).flatMap(steps)).map(
    ({ start, end, taken, king }) => {
      const crown = !isKing(start) && (king || isFarRow(end)) ? 'K' : '';
      return [start, ...taken, end].map(({ square }) => square).join() + crown;
    },
  );
  return [...new Set(moves)].sort();
}
