import { createEvaluator, type Evaluator } from './evaluator.ts';
import weights from './weights.json' with { type: 'json' };

/** The evaluation with the weights that `npm run train` made. */
export const createStandardEvaluator = (): Evaluator => createEvaluator(weights);
