import type { Highs } from 'highs';

export type Term = [variable: number, factor: number];

export interface Outcome {
  /** Null when it found no solution in time. */
  values: Float64Array | null;
  isOptimal: boolean;
}

const FEASIBLE = 2;

let loading: Promise<Highs> | undefined;

function loadHighs(): Promise<Highs> {
  // Its types describe the CommonJS build, where the ES one exports the loader itself.
  return (loading ??= import('highs').then((module) =>
    (module.default as unknown as () => Promise<Highs>)(),
  ));
}

/** Variables between 0 and 1, whose best total is a whole number. */
export class IntegerProgram {
  private readonly costs: number[] = [];
  private readonly isWhole: (0 | 1)[] = [];
  private readonly bounds: [lower: number, upper: number][] = [];
  private readonly starts = [0];
  private readonly indices: number[] = [];
  private readonly values: number[] = [];

  addVariable(cost: number, kind: 'WHOLE' | 'FRACTION'): number {
    this.isWhole.push(kind === 'WHOLE' ? 1 : 0);
    return this.costs.push(cost) - 1;
  }

  addRule(terms: Term[], relation: '=' | '<=', bound: number): void {
    for (const [variable, factor] of terms) {
      this.indices.push(variable);
      this.values.push(factor);
    }
    this.starts.push(this.indices.length);
    this.bounds.push([relation === '=' ? bound : -Infinity, bound]);
  }

  /** `start` gives the first variables their values in a known solution. */
  async minimise(start: number[], deadline: number): Promise<Outcome> {
    const highs = await loadHighs();
    const { costs, bounds, starts, indices, values } = this;
    const size = { numCols: costs.length, numRows: bounds.length };
    const data = {
      ...size,
      colCost: costs,
      colLower: costs.map(() => 0),
      colUpper: costs.map(() => 1),
      rowLower: bounds.map(([lower]) => lower),
      rowUpper: bounds.map(([, upper]) => upper),
      matrix: { ...size, format: 'csr' as const, starts, indices, values },
      integrality: this.isWhole,
    };
    return highs.withModel(data, (model) => {
      const seconds = Math.max(0, deadline - performance.now()) / 1000;
      model.options.set({ output_flag: false, time_limit: seconds, mip_rel_gap: 0, mip_abs_gap: 0.9 });
      model.setSolution({ indices: start.map((_, index) => index), values: start });
      const isOptimal = model.run().modelStatus === highs.constants.modelStatus.optimal;
      const isFound = model.info.get('primal_solution_status') === FEASIBLE;
      return { values: isFound ? model.getSolution().colValue : null, isOptimal };
    });
  }
}
