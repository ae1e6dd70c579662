// Tells a browser that is too old so. It is not bundled, and must keep to what Internet Explorer 11 can run.
{
  // The newest things that the styles use: Chrome 111, Firefox 121 and Safari 16.4 each gained one last.
  const modern =
    "CSS" in window &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("height", "1lh");

  if (!modern) {
    const tag = navigator.language;
    let language = /^(zh|yue)\b/i.test(tag) ? "zh-Hans" : "en";
    if (/^yue|^zh.*-(hant|tw|hk|mo)\b/i.test(tag) && !/-hans\b/i.test(tag)) language = "zh-Hant";
    const texts = JSON.parse(document.getElementById("old-browser").getAttribute("data-texts"))[language];

    // The game may partly work, enough to export the records, so the notice can be closed.
    const notice = document.createElement("div");
    const close = document.createElement("button");
    notice.lang = language;
    notice.setAttribute("role", "alert");
    notice.style.cssText =
      "position:fixed;z-index:99;top:0;left:0;right:0;padding:16px;background:#fff;color:#000;border-bottom:4px solid #b23122";
    notice.textContent = texts.notice;
    close.textContent = texts.close;
    close.style.cssText = "display:block;margin-top:12px;padding:10px 20px;background:#eee;color:#000";
    // biome-ignore lint/complexity/useArrowFunction: old browsers cannot read an arrow
    close.onclick = function () {
      document.body.removeChild(notice);
    };
    notice.appendChild(close);
    document.body.appendChild(notice);
  }
}
