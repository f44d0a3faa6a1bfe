// Importing this file makes `createKernel` able to build typed kernels.
import { provideTypedKernels } from "../index.ts";
import { typedKernel } from "./kernel.ts";

provideTypedKernels(typedKernel);
