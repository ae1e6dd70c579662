import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  /** Makes the button a link. */
  href?: string;
  onClick?: () => void;
  primary?: boolean;
  submit?: boolean;
  disabled?: boolean;
  icon?: IconName;
  /** The spoken name, which a button without text must have. */
  label?: string;
  children?: ComponentChildren;
}

export function Button({ href, onClick, primary, submit, disabled, icon, label, children }: Props) {
  const shared = {
    class: `button${primary ? " primary" : ""}${children ? "" : " bare"}`,
    "aria-label": label,
    title: label,
    onClick: onClick && (() => onClick()),
    children: [icon && <Icon key="icon" name={icon} />, children],
  };
  if (href !== undefined) return <a href={href} {...shared} />;
  return <button type={submit ? "submit" : "button"} disabled={disabled} {...shared} />;
}
