// Start the page.

import { startChat } from "./chat.js";
import { startConnection } from "./connection.js";
import { $, tabs } from "./dom.js";
import { startInsights } from "./insights.js";
import { startMemory } from "./memory.js";
import { startModels } from "./models.js";
import { startRoom } from "./room.js";
import { save, saved } from "./saved.js";
import { startTraces } from "./traces.js";

for (const side of document.querySelectorAll("details.side")) side.open = matchMedia("(min-width: 1051px)").matches;
startModels();
startChat();
startMemory();
startRoom();
startInsights();
startTraces();
for (const list of document.querySelectorAll("[role=tablist]")) {
  tabs(list, saved.fields[list.id], (panel) => {
    saved.fields[list.id] = panel;
    save();
  });
}
$("skip").addEventListener("click", (event) => {
  event.preventDefault();
  const place = document.querySelector(".view:not([hidden]) [data-notice]");
  place.querySelector("textarea, select, input").focus();
});
startConnection();
