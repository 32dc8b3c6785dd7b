// What the page adds to textual-serve's terminal: its size, its focus, reconnecting, and touch.
"use strict";

const DISMISSED = 4000, TOO_LONG = 1009; // a socket's close codes
const RETRY = 1500; // milliseconds
const TREMBLE = 10; // pixels that a finger may move in a tap
const KEYS = {
  Escape: "\x1b[27u", Tab: "\t", Enter: "\r", Backspace: "\x7f",
  Up: "\x1b[A", Down: "\x1b[B", Right: "\x1b[C", Left: "\x1b[D",
};
const find = (selector) => document.querySelector(selector);
const terminal = find("#terminal");
let socket, input;

// textual-serve's script keeps its socket to itself, so this takes note of it.
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    socket = this;
    let opened = false;
    this.addEventListener("open", () => (opened = true));
    this.addEventListener("close", (event) => closed(event, opened));
  }
  send(message) {
    if (this.readyState === WebSocket.OPEN) super.send(message);
  }
};

const startTerminal = window.onload;
window.onload = async () => {
  if (matchMedia("(any-pointer: coarse)").matches) document.body.classList.add("touch");
  terminal.dataset.sessionWebsocketUrl =
    `${location.origin.replace("http", "ws")}${location.pathname}/socket`;
  terminal.dataset.fontSize = fontSize();
  await document.fonts.load("1em 'Roboto Mono'").catch(() => {}); // cells are measured only once
  startTerminal();
  input = find(".xterm-helper-textarea");
  showKeyboard(false);
};

// The largest that shows 30 rows of 82 cells, or of 60 on a phone. A cell is 0.6 by 1.35 of it.
function fontSize() {
  const { clientWidth: width, clientHeight: height } = terminal;
  const columns = width < 600 ? 60 : 82;
  return Math.max(10, Math.floor(Math.min(width / columns / 0.6, height / 30 / 1.35)));
}

function closed({ code, reason }, opened) {
  if (code === DISMISSED) tell(reason, true);
  else if (code === TOO_LONG) tell("Sorry, that was too much text to paste. Your game is waiting.", true);
  else if (!opened) tell("The game could not be reached.", true);
  else reconnect(reason || "The connection was lost.");
}

function tell(notice, withButton) {
  document.body.classList.add("ended");
  find("#notice").textContent = notice;
  find("#go").hidden = !withButton;
  find("#go").focus();
}

async function reconnect(why) {
  tell(`${why} Waiting for the host…`, false);
  const isBack = () => fetch("/", { signal: AbortSignal.timeout?.(4 * RETRY) }).then((page) => page.ok, () => false);
  do await new Promise((done) => setTimeout(done, RETRY));
  while (!(await isBack()));
  location.reload();
}

find("#card").addEventListener("submit", (event) => {
  event.preventDefault();
  location.reload();
});

// Keys always go to the game, wherever the last click was.
document.addEventListener("mousedown", (event) => event.target.id === "go" || event.preventDefault());

// Ctrl+C and Ctrl+V are left to the browser. The terminal would take them, and quit at the first.
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey && ["c", "v"].includes(event.key)) event.stopPropagation();
}, { capture: true });

// Without HTTPS, a page has only this older way to copy a challenge code.
navigator.clipboard ??= {
  async writeText(text) {
    const copy = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", copy);
    document.execCommand("copy");
    document.removeEventListener("copy", copy);
  },
};

// Cards and signs are tapped, so a tablet's keyboard stays down until it is asked for.
function showKeyboard(shown) {
  input.inputMode = shown ? "text" : "none";
  find("#keyboard").setAttribute("aria-pressed", shown);
  input.blur();
  input.focus();
}

find("#keys").addEventListener("click", ({ target }) => {
  if (target.id === "keyboard") showKeyboard(input.inputMode === "none");
  else if (target.dataset.key) socket.send(JSON.stringify(["stdin", KEYS[target.dataset.key]]));
});

// The game shrinks to the part of the window that the keyboard leaves.
visualViewport.addEventListener("resize", () => {
  find("main").style.height = `${visualViewport.height * visualViewport.scale}px`;
  window.onresize?.();
});

// A turned tablet needs another font size. The round carries on through the reload.
screen.orientation?.addEventListener("change", () => location.reload());

// A swipe turns the mouse wheel, one notch for every two rows.
let touched, swipedTo;
terminal.addEventListener("touchstart", ({ touches }) => {
  touched = { x: touches[0].clientX, y: touches[0].clientY };
  swipedTo = touched.y;
}, { passive: true });
terminal.addEventListener("touchmove", (event) => {
  const { clientX, clientY, target } = event.touches[0];
  // Left to the browser, a swipe becomes an unseen fling, and the next tap only stops that.
  if (Math.hypot(clientX - touched.x, clientY - touched.y) > TREMBLE) event.preventDefault();
  if (Math.abs(swipedTo - clientY) < 2.7 * terminal.dataset.fontSize) return;
  const notch = { deltaY: Math.sign(swipedTo - clientY), deltaMode: WheelEvent.DOM_DELTA_LINE };
  target.dispatchEvent(new WheelEvent("wheel", { ...notch, clientX, clientY, bubbles: true }));
  swipedTo = clientY;
}, { passive: false });
