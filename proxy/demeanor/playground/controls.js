// The sliders in plain words, and the persona settings that they stand for.

import { fill, h, hint } from "./dom.js";
import { save } from "./saved.js";

// From the least talk to the most.
const MOTIVATIONS = new Map([[-1, "avoids talking"], [1, "brief"], [0, "as the model likes"], [2, "takes the initiative"]]);

const rounded = (value) => Number(value.toFixed(3));
const clamped = (value, [low, high]) => Math.min(Math.max(value, low), high);

/** From `low` at 0, through the persona's own value at 50, to `high` at 100. */
const around = (own, low, high, at) =>
  rounded(own + ((at < 50 ? low : high) - own) * (Math.abs(at - 50) / 50));

/** Each has a `range` of positions, the persona's own `start`, and the `settings` at a position. */
function slidersFor(persona, { limits, memory }) {
  const { alpha, beta, fade_per_day: fade } = persona.controls;
  const motivations = [...MOTIVATIONS.keys()].filter((value) => value === clamped(value, limits.motivation));
  const [least, most] = limits.intensity;
  return [
    {
      name: "alpha",
      ends: ["Adapts to the user", "Keeps its own manner"],
      start: Math.round(100 * (1 - alpha)),
      settings: (at) => ({ alpha: rounded(1 - at / 100) }),
      shown: ({ alpha }) => `alpha ${alpha.toFixed(2)}`,
    },
    {
      name: "intensity",
      ends: ["Subtle", "Vivid"],
      range: limits.intensity,
      start: clamped(persona.intensity, limits.intensity),
      settings: (at) => ({ intensity: at }),
      shown: ({ intensity }) => `intensity ${intensity}`,
      limit: most - least < 100 && `Your key allows ${least === most ? `only ${least}` : `${least} to ${most}`}.`,
    },
    {
      name: "motivation",
      ends: ["Brief", "Takes the initiative"],
      range: [0, motivations.length - 1],
      start: motivations.indexOf(clamped(persona.motivation, limits.motivation)),
      settings: (at) => ({ motivation: motivations[at] }),
      shown: ({ motivation }) => MOTIVATIONS.get(motivation),
      limit: motivations.length < MOTIVATIONS.size
        && `Your key allows: ${motivations.map((value) => MOTIVATIONS.get(value)).join(", ")}.`,
    },
    {
      name: "memory",
      ends: ["Forgets", "Remembers"],
      range: memory ? [0, 100] : [50, 50],
      start: 50,
      settings: (at) => ({
        beta: around(beta, 0, Math.max(beta, 0.8), at),
        fade_per_day: around(fade, Math.max(fade, 0.5), 0, at),
      }),
      shown: (now) => `beta ${now.beta.toFixed(2)}, fades ${rounded(100 * now.fade_per_day)}% a day`,
      limit: !memory && "Memory is off for your key.",
    },
  ].map((slider) => ({ range: [0, 100], ...slider }));
}

export class Controls {
  /** `moved` holds each moved slider's position by name, and is kept up to date. */
  constructor(container, persona, setup, moved) {
    Object.assign(this, { container, persona, moved, sliders: slidersFor(persona, setup) });
    this.#draw();
  }

  #position = ({ name, start, range }) => clamped(this.moved[name] ?? start, range);

  #draw() {
    fill(this.container, this.sliders.map((slider) => {
      const [min, max] = slider.range;
      const label = slider.ends.join(" or ").toLowerCase();
      const input = h("input", { type: "range", min, max, "aria-label": label, disabled: min === max ? "" : null });
      const value = h("p", { class: "value", "aria-hidden": true });
      const describe = () => {
        value.textContent = slider.shown(slider.settings(input.valueAsNumber));
        input.setAttribute("aria-valuetext", value.textContent);
      };
      input.value = this.#position(slider);
      input.addEventListener("input", () => {
        this.moved[slider.name] = input.valueAsNumber;
        save();
        describe();
      });
      describe();
      const ends = h("div", {}, slider.ends.map((end) => h("span", {}, end)));
      return h("div", { class: "slider" }, ends, input, value, slider.limit && hint(slider.limit));
    }));
  }

  reset() {
    for (const { name } of this.sliders) delete this.moved[name];
    save();
    this.#draw();
  }

  /** Only what has been moved, so that the rest stays exactly as the persona has it. */
  get changed() {
    const moved = this.sliders.filter((slider) => this.#position(slider) !== slider.start);
    return Object.assign({}, ...moved.map((slider) => slider.settings(this.#position(slider))));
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
