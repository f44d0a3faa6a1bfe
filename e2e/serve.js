// A plain static server that holds the built site under a sub-path, as a course's web space would.
import { createServer } from "node:http";
import sirv from "sirv";

export const subPath = "/course/svm/";

export function serveSite(port, folder = "dist", headers = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(subPath)) return void response.writeHead(404).end();
    request.url = request.url.slice(subPath.length - 1);
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    files(request, response);
  });
  return new Promise((resolve) =>
    server.listen(port, "127.0.0.1", () =>
      resolve({ server, url: `http://127.0.0.1:${server.address().port}${subPath}` }),
    ),
  );
}

if (process.argv[1] === import.meta.filename) console.log((await serveSite(Number(process.argv[2]))).url);
