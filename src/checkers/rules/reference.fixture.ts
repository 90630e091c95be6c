// A slow second opinion on the moves, from the rule books' words. It shares no table or geometry with the generator.
const SAME_MOVES = {
  portuguese: 'spanish',
  frysk: 'frisian',
  antidraughts: 'international',
  breakthrough: 'international',
};
const SHORT_KINGS = ['english', 'italian'];
const BACKWARD = ['pool', 'russian', 'brazilian', 'international', 'frisian'];
const DIAGONALS = [1, -1].flatMap((x) => [1, -1].map((y) => ({ x, y })));
const STRAIGHTS = [1, -1].flatMap((sign) => [
  { x: sign, y: 0 },
  { x: 0, y: sign },
]);

function gridOf(variant, board) {
  const size = board.length === 50 ? 10 : 8;
  const cells = new Map();
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const square = variant === 'spanish' ? 32 - cells.size : cells.size + 1;
      if (variant === 'turkish' || (x + y) % 2 === (['italian', 'spanish'].includes(variant) ? 0 : 1))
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
  const kingCount = kings.filter(Boolean).length;
  const rank = {
    czech: [isKing(start)],
    brazilian: [taken.length],
    international: [taken.length],
    turkish: [taken.length],
    spanish: [taken.length, kingCount],
    // A king is two men, and at that rate the capture with fewer kings is worth more.
    frisian: [taken.length + kingCount, 99 - kingCount, isKing(start)],
    italian: [taken.length, isKing(start), kingCount, ...kings],
  }[variant];
  return (rank ?? []).map((part) => String(Number(part)).padStart(2, '0')).join('');
}

/** Each legal move as "from, the squares taken in order, to", with a K if it crowns. */
export function referenceMoves(position) {
  const { turn, board } = position;
  if (position.variant === 'breakthrough' && board !== board.toLowerCase()) return [];
  const variant = SAME_MOVES[position.variant] ?? position.variant;
  const { size, cells, ray } = gridOf(variant, board);
  const backward = turn === 'white' ? 1 : -1;
  const flies = !SHORT_KINGS.includes(variant);
  const stepWays = variant === 'turkish' ? STRAIGHTS : DIAGONALS;
  const jumpWays = variant === 'frisian' ? [...DIAGONALS, ...STRAIGHTS] : stepWays;
  const isFarRow = ({ y }) => y === (turn === 'white' ? 0 : size - 1);
  const isOwn = ({ piece }) => piece.toLowerCase() === turn[0];
  const vacantRun = (line, gone, king) => {
    const end = line.findIndex((cell) => cell.piece !== '.' && !gone.includes(cell));
    return line.slice(0, end === -1 ? size : end).slice(0, king && flies ? size : 1);
  };

  const jumps = (start, { end: at, king, taken, way: last }) =>
    jumpWays
      .filter(({ y }) => king || y !== backward || BACKWARD.includes(variant))
      .filter(({ x, y }) => variant !== 'turkish' || !last || x !== -last.x || y !== -last.y)
      .flatMap((way) => {
        const gone = variant === 'turkish' ? [start, ...taken] : [start];
        const line = ray(at, way);
        const prey = line[king && flies ? vacantRun(line, gone, king).length : 0];
        if (!prey || prey.piece === '.' || isOwn(prey) || taken.includes(prey)) return [];
        if (variant === 'italian' && !king && isKing(prey)) return [];
        const landings = vacantRun(ray(prey, way), gone, king).map((end) => ({
          start,
          end,
          way,
          taken: [...taken, prey],
          king: king || (variant === 'russian' && isFarRow(end)),
        }));
        const longer = landings.flatMap((landing) => jumps(start, landing));
        return longer.length > 0 ? longer : landings;
      });
  const steps = (start) =>
    stepWays
      .filter(({ y }) => isKing(start) || y !== backward)
      .flatMap((way) => vacantRun(ray(start, way), [start], isKing(start)))
      .map((end) => ({ start, end, taken: [] }));

  const captures = cells.filter(isOwn).flatMap((start) => jumps(start, { end: start, king: isKing(start), taken: [] }));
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
