import { lazy } from "react";

export const loadKernelEditor = () => import("./typed/KernelEditor.tsx");

export const LazyKernelEditor = lazy(async () => ({ default: (await loadKernelEditor()).KernelEditor }));
