import { useCall } from "../api/useCall";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { ErrorNotice } from "../ui/Notice";

const LINK_WITH_MOVES = /#\/(replay|review)\?/;

function WatchButton({ text }: { text: string }) {
  // The engine finds the link among any words around it, and writes it again for this copy.
  const { data, error } = useCall("link.make", { puzzle: text });
  if (!data) return <ErrorNotice error={error} />;
  return (
    <Button icon="play" href={data.link.slice(data.link.indexOf("#"))}>
      {t("share.watch")}
    </Button>
  );
}

/** Leads to the replay of a pasted link that holds moves. For any other text it draws nothing. */
export function SharedGame({ text }: { text: string }) {
  return LINK_WITH_MOVES.test(text) ? <WatchButton text={text} /> : null;
}
