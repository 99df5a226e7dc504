// Added to each page that `labreport preview` serves. It says how the page stands to the saved files.
function follow(first) {
  const chinese = (document.documentElement.lang || navigator.language).startsWith("zh");
  const words = chinese
    ? { updating: "正在更新……", failed: "本页已过时。请改正下面的错误并保存：", stopped: "预览已停止，本页可能已过时。" }
    : { updating: "Updating…", failed: "This page is out of date. Correct this and save:", stopped: "The preview has stopped, so this page may be out of date." };
  const colours = { current: "#6b4e00", updating: "#14466b", failed: "#9b1c1c", stopped: "#9b1c1c" };
  const banner = document.body.appendChild(document.createElement("div"));
  Object.assign(banner, { id: "preview", role: "status" });
  banner.style.cssText = `position:fixed;inset:0 0 auto;z-index:9;max-height:50vh;overflow:auto;padding:.5em 1em;
    color:white;font:15px/1.4 system-ui,sans-serif;white-space:pre-wrap;overflow-wrap:anywhere`;

  function show({ status, messages }) {
    const text = [words[status], status === "updating" ? "" : messages].filter(Boolean).join("\n");
    if (banner.textContent !== text) banner.textContent = text; // or a selection would be lost
    banner.dataset.status = status;
    banner.hidden = !text;
    banner.style.background = colours[status];
  }

  async function look() {
    const state = await fetch("/state").then((answer) => answer.json()).catch(() => ({ status: "stopped" }));
    // A preview that was started again counts its renders from 1.
    const isNew = state.number !== first.number || banner.dataset.status === "stopped";
    if (state.status !== "stopped" && isNew) {
      show({ status: "updating" });
      return location.reload();
    }
    show(state);
    setTimeout(look, state.status === "updating" ? 50 : 150);
  }

  history.scrollRestoration = "manual";
  addEventListener("load", () => scrollTo(0, sessionStorage.scrolled ?? 0));
  addEventListener("pagehide", () => { sessionStorage.scrolled = scrollY; });
  show(first);
  look();
}
