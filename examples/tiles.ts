// Fills a board around a pinned tile and a hole, lists its cities, and draws it.
import { writeFile } from 'node:fs/promises';
import { layoutToPng } from 'boardwright/node';
import { check, parseLayout, solve, toText } from 'boardwright/tiles';

const problem = parseLayout(`
  ?  ?      ?  ?
  ?  Cccc+  ?  ?
  ?  ?      ?  .
`);

const result = await solve(problem, { seed: 1, seconds: 10 });
if (result.status === 'solved') {
  console.log(toText(result.layout));
  console.log(`The checker says: ${check(result.layout).status}`);
  await writeFile('tiles.png', layoutToPng(result.layout));
} else {
  console.log(result.status === 'impossible' ? result.reason : 'The time ran out.');
}
