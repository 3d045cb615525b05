// An explorer's sliders, picture and sentence, for JupyterLab and for the website.
const PLAY_MS = 250; // for each notch
const PATIENCE_MS = 1000; // before a picture that is out of date says so
const SLIDER_KEYS = /^(Arrow.*|Home|End)$/;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Reads 12,367, −$500, 8e-7 and 8×10⁻⁷. Anything else is NaN.
function typedNumber(text) {
  const plain = text
    .replace(/^\s*(?=10[\^⁻⁰¹²³⁴-⁹])/, "1×")
    .replace(/[×x*]\s*10(\^|(?=[⁻⁰¹²³⁴-⁹]))/, "e")
    .normalize("NFKC")
    .replaceAll("−", "-")
    .replace(/[$%\s]/g, "");
  const grouped = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(plain);
  return plain ? Number(grouped ? plain.replaceAll(",", "") : plain) : NaN;
}

// One slider, with a readout that takes a typed number and goes to the nearest notch.
function sliderRow({ label, values, readouts, start }, moved) {
  const range = element("input", { type: "range", max: values.length - 1, value: start });
  const readout = element("input", { type: "text", ariaLabel: `${label}, as a number` });
  const spell = () => {
    readout.value = range.ariaValueText = readouts[range.value];
    readout.setCustomValidity("");
  };
  const moveTo = (notch) => {
    range.value = notch;
    spell();
    moved();
  };
  range.oninput = () => moveTo(range.value);
  // JupyterLab would take these keys, to move between cells.
  range.addEventListener("keydown", (event) => SLIDER_KEYS.test(event.key) && event.stopPropagation());
  readout.onchange = () => {
    const typed = typedNumber(readout.value);
    const gaps = values.map((value) => Math.abs(value - typed));
    if (Number.isFinite(typed)) return moveTo(gaps.indexOf(Math.min(...gaps)));
    readout.setCustomValidity(`Type a number, such as ${readouts.at(-1)}.`);
    readout.reportValidity();
  };
  // JupyterLab stops Enter from doing this by itself.
  readout.addEventListener("keydown", (event) => event.key === "Enter" && readout.onchange());
  readout.onblur = spell;
  spell();
  const named = element("label", {}, element("span", {}, label), range);
  return { row: element("div", { className: "explorer-slider" }, named, readout), range, moveTo };
}

function playButton({ range, moveTo }) {
  const button = element("button", { type: "button" }, "Play");
  let timer;
  const atEnd = () => range.value === range.max;
  const pause = () => {
    timer = clearInterval(timer);
    button.textContent = "Play";
  };
  button.onclick = () => {
    if (timer) return pause();
    if (atEnd()) moveTo(0);
    button.textContent = "Pause";
    timer = setInterval(() => {
      if (button.isConnected) moveTo(range.valueAsNumber + 1);
      if (atEnd() || !button.isConnected) pause();
    }, PLAY_MS);
  };
  return button;
}

// `frameAt(notches)` gives {overlay, sentence} or {error}, or a promise of one.
export function showExplorer(el, { alt, width, play, sliders }, backdrop, frameAt) {
  const rows = sliders.map((slider) => sliderRow(slider, catchUp));
  rows[play]?.row.append(playButton(rows[play]));
  const overlay = element("div", { className: "explorer-overlay", ariaHidden: "true" });
  const words = element("div", { className: "explorer-words", role: "status" });
  const explorer = element(
    "div",
    { className: "explorer" },
    element("div", { className: "explorer-controls" }, ...rows.map(({ row }) => row)),
    element("div", { className: "explorer-picture" }, element("img", { src: backdrop, alt }), overlay),
    words,
  );
  explorer.style.setProperty("--explorer-width", `${width}px`);
  overlay.attachShadow({ mode: "open" }); // keeps the SVG's styles off the page
  el.replaceChildren(explorer);

  function show(frame) {
    overlay.shadowRoot.innerHTML = `<style>svg{width:100%;height:100%;display:block}</style>${frame.overlay ?? ""}`;
    words.textContent = frame.sentence ?? frame.error;
    words.classList.toggle("explorer-error", "error" in frame);
    explorer.classList.remove("explorer-waiting");
  }

  function sayLate() {
    explorer.classList.add("explorer-waiting");
    words.textContent = "Waiting for the picture. If it does not come, run this cell again.";
  }

  // One frame is asked for at a time, so a fast drag leaves no backlog.
  const notches = () => rows.map(({ range }) => range.valueAsNumber);
  let shown;
  let waiting = false;
  async function catchUp() {
    while (!waiting && String(notches()) !== shown) {
      shown = String(notches());
      waiting = true;
      const timer = setTimeout(sayLate, PATIENCE_MS);
      try {
        show(await frameAt(notches()));
      } catch (error) {
        show({ error: `The picture could not be drawn: ${error.message}` });
      }
      clearTimeout(timer);
      waiting = false;
    }
  }
  catchUp();
}

// In JupyterLab, the kernel draws the frames.
const REST_MS = 25; // a slider that is still for this long is not being dragged
const FRAMES_KEPT = 200;

export default {
  render({ model, el }) {
    const description = model.get("explorer");
    let latest = description.sliders.map((slider) => slider.start);
    const frames = new Map([[String(latest), model.get("first_frame")]]);
    const awaited = new Map();

    function hear({ notches, frame }) {
      awaited.get(String(notches))?.(frame);
      awaited.delete(String(notches));
    }

    function ask(notches) {
      const key = String(notches);
      if (!frames.has(key)) {
        if (frames.size > FRAMES_KEPT) frames.clear();
        frames.set(key, new Promise((resolve) => awaited.set(key, resolve)));
        model.send({ notches });
      }
      return frames.get(key);
    }

    // While a slider rests, get the frame that is one notch further the same way.
    async function lookAhead(from, to) {
      await ask(to);
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
      const next = to.map((notch, i) => notch + Math.sign(notch - from[i]));
      if (latest === to && next.every((notch, i) => notch in description.sliders[i].values)) ask(next);
    }

    model.on("msg:custom", hear);
    showExplorer(el, description, model.get("backdrop"), (notches) => {
      lookAhead(latest, notches);
      latest = notches;
      return ask(notches);
    });
    return () => model.off("msg:custom", hear);
  },
};
