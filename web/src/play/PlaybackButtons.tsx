import { t } from "../i18n";
import { Button } from "../ui/Button";
import type { Playback } from "./playback";

interface Props {
  playback: Playback;
  onPlay?: () => void;
  /** Draws no primary button, since the screen has another. */
  plain?: boolean;
}

export function PlaybackButtons({ playback, onPlay, plain }: Props) {
  const playing = playback.playing.value;
  const toggle = () => {
    if (!playing) onPlay?.();
    playback.toggle();
  };
  return (
    <>
      <Button label={t("play.speed", { Speed: playback.speed.value })} onClick={() => playback.changeSpeed()}>
        {playback.speed.value}×
      </Button>
      <Button onClick={() => playback.step()}>{t("play.step")}</Button>
      <Button primary={!plain} onClick={toggle}>
        {playing ? t("play.pause") : t("play.play")}
      </Button>
    </>
  );
}
