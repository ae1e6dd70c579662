import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

interface Props {
  accept: string;
  onChoose: (file: File) => void;
  children: ComponentChildren;
}

export function FileButton({ accept, onChoose, children }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const choose = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    // Otherwise the same file could not be chosen twice.
    currentTarget.value = "";
    if (file) onChoose(file);
  };
  return (
    <>
      <Button icon="upload" onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input ref={input} type="file" accept={accept} hidden onChange={choose} />
    </>
  );
}
