import { effect } from "@preact/signals";
import { type JSX, render } from "preact";
import { startFinding } from "./state/findings";
import { startKeeping } from "./state/storage";
import { followLink, openUpload } from "./state/transfer";
import { session } from "./state/view";
import { source } from "./state/work";
import { Brushes } from "./ui/Brushes";
import { Middle } from "./ui/board/Middle";
import { dialog } from "./ui/Dialog";
import { Guard } from "./ui/Guard";
import { Header } from "./ui/Header";
import { onKeyDown } from "./ui/keys";
import { Messages } from "./ui/Messages";
import { Side } from "./ui/panels/Side";
import { Strip } from "./ui/Strip";
import "./styles.css";

function Studio(): JSX.Element {
  return (
    <>
      <Header />
      <Guard>
        <Brushes />
      </Guard>
      <Guard>
        <Middle />
      </Guard>
      <Side />
      <Strip />
      <Messages />
      {dialog.value}
    </>
  );
}

startKeeping();
followLink();
startFinding();
// A bot's moves are for the level as it was.
effect(() => {
  source.value;
  if (session.peek()?.moves) session.value = null;
});

addEventListener("hashchange", followLink);
addEventListener("keydown", onKeyDown);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const [file] = event.dataTransfer?.files ?? [];
  if (!file) return;
  event.preventDefault();
  openUpload(file);
});
render(<Studio />, document.getElementById("studio") as HTMLElement);
