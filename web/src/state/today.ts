import { useEffect, useState } from "preact/hooks";

const LOOK_MS = 30_000;

function localDate(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The date on the player's calendar, which turns at midnight and when a sleeping tab wakes. */
export function useToday(): string {
  const [today, setToday] = useState(localDate);
  useEffect(() => {
    const look = () => setToday(localDate());
    const timer = setInterval(look, LOOK_MS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return today;
}
