import { expose } from "comlink";
import { Session, type Request } from "./session.ts";

const session = new Session();

const api = {
  pull: (request: Request | null) => session.pull(request),
};

export type SolverApi = typeof api;

expose(api);
