import { t } from "../i18n";
import { Button } from "../ui/Button";
import type { Playback } from "./playback";

export function PlaybackButtons({ playback, onPlay }: { playback: Playback; onPlay?: () => void }) {
  const playing = playback.playing.value;
  const toggle = () => {
    if (playing) return playback.pause();
    onPlay?.();
    playback.play();
  };
  return (
    <>
      <Button label={t("play.speed", { Speed: playback.speed.value })} onClick={() => playback.changeSpeed()}>
        {playback.speed.value}×
      </Button>
      <Button onClick={() => playback.step()}>{t("play.step")}</Button>
      <Button primary onClick={toggle}>
        {playing ? t("play.pause") : t("play.play")}
      </Button>
    </>
  );
}
