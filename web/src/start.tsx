import { render } from "preact";
import { App } from "./App";
import { speak } from "./i18n";
import { type Host, HostContext } from "./state/host";
import { recall } from "./state/remembered";
import { begin } from "./state/session";
import { followTheme } from "./state/theme";
import { ErrorNotice } from "./ui/Notice";

const root = document.getElementById("app") as Element;

async function open(host: Host): Promise<void> {
  const spoken = speak(recall("language") ?? "auto");
  const failure = begin().catch((error: unknown) => error);
  await spoken;
  render(
    <HostContext.Provider value={host}>
      <App />
      {host.Overlay && <host.Overlay />}
    </HostContext.Provider>,
    root,
  );
  const error = await failure;
  if (!error) return;
  render(
    <main class="page">
      <ErrorNotice error={error} onRetry={() => open(host)} />
    </main>,
    root,
  );
}

/** Draws the menu at once, as it last looked, and settles when the engine has answered or failed. */
export function start(host: Host = {}): Promise<void> {
  followTheme();
  return open(host);
}
