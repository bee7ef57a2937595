// The history has an entry for each open panel, so that the Back gesture closes one.
import { send } from "./loop.js";

const depthNow = () => history.state?.depth ?? 0;
let wanted = 0;
let travelling = false;

export function followDepth(depth) {
  wanted = depth;
  if (travelling) return;
  while (depthNow() < wanted) history.pushState({ depth: depthNow() + 1 }, "");
  if (depthNow() > wanted) {
    travelling = true;
    history.go(wanted - depthNow());
  }
}

addEventListener("popstate", () => {
  const byPlayer = !travelling && depthNow() < wanted;
  travelling = false;
  if (!byPlayer) return followDepth(wanted);
  for (; wanted > depthNow(); wanted--) send({ type: "back" });
});
