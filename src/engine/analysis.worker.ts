import { AnalysisSession } from "./analysis-session.ts";
import { serve } from "./serve.ts";

serve(new AnalysisSession());
