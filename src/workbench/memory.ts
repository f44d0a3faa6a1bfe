import { kernelSpec, type KernelSpec, type KernelType } from "../core/kernels/index.ts";
import { defaultSolvers, type Solvers } from "../scene/settings.ts";
import type { Scene, SceneForm } from "../scene/types.ts";

/** Each kernel, form and solver as it was last left, so that a comparison does not lose its settings. */
export class Memory {
  private readonly kernels = new Map<KernelSpec["type"], KernelSpec>();
  private readonly forms = new Map<SceneForm["form"], SceneForm>();
  private methods = defaultSolvers;

  keep({ kernel, problem, solver }: Scene): void {
    this.kernels.set(kernel.type, kernel);
    this.forms.set(problem.form, problem);
    this.methods = { ...this.methods, [solver.method]: solver };
  }

  kernel = (type: KernelType): KernelSpec => this.kernels.get(type) ?? kernelSpec(type);
  form = (form: SceneForm["form"]): SceneForm | undefined => this.forms.get(form);
  solvers = (): Solvers => this.methods;
}
