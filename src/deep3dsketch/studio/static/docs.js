// Shows the OpenAPI description without the internet.
import { byId, element } from "./dom.js";

const spec = await (await fetch("openapi.json")).json();

function fields(heading, body) {
  const name = Object.values(body?.content ?? {})[0]?.schema.$ref?.split("/").pop();
  if (!name) return [];
  const rows = Object.entries(spec.components.schemas[name].properties).map(([field, { description = "" }]) =>
    element("tr", {}, element("td", {}, field), element("td", {}, description)));
  return [element("h2", {}, heading), element("table", {}, ...rows)];
}

for (const [path, methods] of Object.entries(spec.paths)) {
  for (const [method, { description, requestBody, responses }] of Object.entries(methods)) {
    byId("endpoints").append(element("div", { className: "card" },
      element("h3", {}, `${method.toUpperCase()} ${path}`), element("p", {}, description),
      ...fields("Form fields", requestBody), ...fields("Answer", responses[200])));
  }
}
