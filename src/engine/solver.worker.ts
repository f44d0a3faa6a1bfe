import { prepareFor } from "./prepare.ts";
import { serve } from "./serve.ts";
import { Session, type Request } from "./session.ts";

const session = new Session();

serve({
  async pull(request: Request | null) {
    await prepareFor(request?.scene?.rest);
    return session.pull(request);
  },
});
