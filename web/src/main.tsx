import "./styles/theme.css";
import "./styles/base.css";
import { render } from "preact";
import { App } from "./App";
import { speak } from "./i18n";
import { begin } from "./state/session";
import { followTheme } from "./state/theme";
import { ErrorNotice } from "./ui/Notice";

async function start(root: Element): Promise<void> {
  try {
    await begin();
    render(<App />, root);
  } catch (error) {
    await speak("auto");
    render(
      <main class="page">
        <ErrorNotice error={error} onRetry={() => start(root)} />
      </main>,
      root,
    );
  }
}

followTheme();
start(document.getElementById("app") as Element);
