import { expose } from "comlink";
import { AnalysisSession } from "./analysis-session.ts";

expose(new AnalysisSession());
