// Adam (Kingma and Ba, 2015): gradient descent with momentum, in which each weight's step is scaled by the usual size
// of its slope.
const [MOMENTUM_DECAY, VARIANCE_DECAY] = [0.9, 0.999];

export class Adam {
  /** The caller adds each sample's slopes to this. */
  readonly gradient: Float32Array;
  readonly #weights: Float32Array;
  readonly #momentum: Float32Array;
  readonly #variance: Float32Array;
  readonly #epsilon: number;
  #steps = 0;

  /** A weight whose slopes are far below `epsilon` hardly moves. */
  constructor(weights: Float32Array, epsilon: number) {
    this.gradient = new Float32Array(weights.length);
    this.#weights = weights;
    this.#momentum = new Float32Array(weights.length);
    this.#variance = new Float32Array(weights.length);
    this.#epsilon = epsilon;
  }

  /** Moves the weights down the gradient, and clears it. */
  step(rate: number): void {
    const { gradient } = this;
    const [weights, momentum, variance, epsilon] = [this.#weights, this.#momentum, this.#variance, this.#epsilon];
    this.#steps++;
    const unbiased = (rate * Math.sqrt(1 - VARIANCE_DECAY ** this.#steps)) / (1 - MOMENTUM_DECAY ** this.#steps);
    for (let index = 0; index < weights.length; index++) {
      momentum[index] += (1 - MOMENTUM_DECAY) * (gradient[index] - momentum[index]);
      variance[index] += (1 - VARIANCE_DECAY) * (gradient[index] ** 2 - variance[index]);
      weights[index] -= (unbiased * momentum[index]) / (Math.sqrt(variance[index]) + epsilon);
    }
    gradient.fill(0);
  }
}
