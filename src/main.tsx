import "./ui/styles/tokens.css";
import "./ui/styles/base.css";
import "./ui/styles/charts.css";
import "./ui/kit/kit.css";
import "./ui/kit/layers.css";
import { createRoot } from "react-dom/client";
import { startNavigation } from "./state/navigation.ts";
import { complain } from "./state/notices.ts";
import { startOffline } from "./state/offline.ts";
import { keepPresentingThroughReloads } from "./state/presenting.ts";
import { startSlideBookmark } from "./state/slide-bookmark.ts";
import { startSolving } from "./state/solving.ts";
import { subscribe } from "./state/store.ts";
import { startTheme } from "./state/theme.ts";
import { loadTypesetter } from "./ui/kit/Tex.tsx";
import { App } from "./ui/shell/App.tsx";

startTheme();
startNavigation();
startSlideBookmark();
keepPresentingThroughReloads();
startSolving();
createRoot(document.getElementById("root")!).render(<App />);

// Nothing competes with the first boundary for the network.
const stopWaiting = subscribe(({ picture, solverFault }) => {
  if (!picture && solverFault === null) return;
  stopWaiting();
  // By the time a timer fires, React has drawn what the store was just given.
  setTimeout(() => {
    void startOffline();
    loadTypesetter().catch(() =>
      complain("The formulas could not be loaded. Check the connection and reload."),
    );
  });
});
