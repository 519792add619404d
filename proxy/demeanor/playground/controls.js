// The sliders in plain words, and the persona settings that they stand for.

import { fill, h } from "./dom.js";

const MOTIVATIONS = [-1, 1, 0, 2];
const MOTIVATION_WORDS = ["avoids talking", "brief", "as the model likes", "takes the initiative"];
const rounded = (value) => Number(value.toFixed(3));

/** From `low` at 0, through the persona's own value at 50, to `high` at 100. */
const around = (own, low, high, at) =>
  rounded(own + ((at < 50 ? low : high) - own) * (Math.abs(at - 50) / 50));

const SLIDERS = [
  {
    ends: ["Adapts to the user", "Keeps its own manner"],
    start: (persona) => Math.round(100 * (1 - persona.controls.alpha)),
    settings: (at) => ({ alpha: rounded(1 - at / 100) }),
  },
  {
    ends: ["Subtle", "Vivid"],
    start: (persona) => persona.intensity,
    settings: (at) => ({ intensity: at }),
  },
  {
    ends: ["Brief", "Takes the initiative"],
    words: MOTIVATION_WORDS,
    start: (persona) => MOTIVATIONS.indexOf(persona.motivation),
    settings: (at) => ({ motivation: MOTIVATIONS[at] }),
  },
  {
    ends: ["Forgets", "Remembers"],
    start: () => 50,
    settings: (at, { controls: { beta, fade_per_day: fade } }) => ({
      beta: around(beta, 0, Math.max(beta, 0.8), at),
      fade_per_day: around(fade, Math.max(fade, 0.5), 0, at),
    }),
  },
];

export class Controls {
  constructor(container, persona) {
    this.persona = persona;
    this.inputs = SLIDERS.map(({ ends, words, start }) => {
      const label = ends.join(" or ").toLowerCase();
      const input = h("input", { type: "range", max: words ? words.length - 1 : 100, "aria-label": label });
      const describe = () => {
        input.title = words?.[input.value] ?? "";
        if (words) input.setAttribute("aria-valuetext", input.title);
      };
      input.value = start(persona);
      input.addEventListener("input", describe);
      describe();
      return input;
    });
    fill(container, SLIDERS.map(({ ends }, n) =>
      h("div", { class: "slider" }, h("div", {}, ends.map((end) => h("span", {}, end))), this.inputs[n])));
  }

  /** Only what has been moved, so that the rest stays exactly as the persona has it. */
  get changed() {
    return Object.assign({}, ...SLIDERS.map((slider, n) => {
      const at = this.inputs[n].valueAsNumber;
      return at === slider.start(this.persona) ? {} : slider.settings(at, this.persona);
    }));
  }

  get headers() {
    const { intensity = "", motivation = "", ...rest } = this.changed;
    return {
      "X-Persona-Intensity": intensity,
      "X-Persona-Motivation": motivation,
      "X-Persona-Controls": Object.entries(rest).map((pair) => pair.join("=")).join(","),
    };
  }

  download() {
    const { fade_per_day: fade, ...rest } = this.changed;
    const lines = [
      "# Put this file in a folder that the config lists under personas.paths.",
      `extends: ${JSON.stringify(this.persona.name)}`,
      ...Object.entries(rest).map((pair) => pair.join(": ")),
      ...(fade === undefined ? [] : [`memory: {fade_per_day: ${fade}}`]),
    ];
    const href = URL.createObjectURL(new Blob([lines.join("\n"), "\n"], { type: "application/yaml" }));
    h("a", { href, download: `my-${this.persona.name.slice(0, 60)}.yaml` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10_000);
  }
}
