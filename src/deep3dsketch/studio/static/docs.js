// Shows the OpenAPI description without the internet, and runs its examples.
import { byId, element } from "./dom.js";

const LONGEST_TEXT = 60, LONGEST_LIST = 4; // that an answer shows in full
const spec = await (await fetch("openapi.json")).json();

const nameOf = (reference) => reference.split("/").pop();
const resolved = (schema) => (schema?.$ref ? spec.components.schemas[nameOf(schema.$ref)] : schema);
const schemaOf = (body) => resolved(Object.values(body?.content ?? {})[0]?.schema);

/** A schema in TypeScript's notation. The names of the objects in it are added to `named`. */
function typeOf(schema, named) {
  const of = (inner) => typeOf(inner, named), choices = schema.anyOf ?? schema.oneOf;
  if (schema.$ref) return resolved(schema).properties ? named.add(nameOf(schema.$ref)) && nameOf(schema.$ref) : of(resolved(schema));
  if (choices) return [...new Set(choices.map(of))].join(" | ");
  if (schema.enum || "const" in schema) return (schema.enum ?? [schema.const]).map((value) => JSON.stringify(value)).join(" | ");
  if (schema.contentSchema) return `JSON ${of(schema.contentSchema)}`;
  if (schema.contentMediaType || schema.format === "binary") return "file";
  if (schema.prefixItems) return `[${schema.prefixItems.map(of).join(", ")}]`;
  if (schema.type === "array") return `${of(schema.items ?? {}).replace(/^.* \| .*$/, "($&)")}[]`;
  if (typeof schema.additionalProperties === "object") return `{ [name]: ${of(schema.additionalProperties)} }`;
  return schema.type ?? "any";
}

const row = (name, type, text) => element("tr", {}, element("td", {}, name), ...(type ? [element("td", { className: "type" }, type)] : []), element("td", {}, text));
const table = (heading, rows) => (rows.length ? [element("h3", {}, heading), element("table", {}, ...rows)] : []);

function fieldRows(schema, named, isRequest) {
  return Object.entries(schema?.properties ?? {}).map(([name, field]) => {
    const type = typeOf(field, named), usual = [undefined, null, ""].includes(field.default) ? "" : ` = ${JSON.stringify(field.default)}`;
    const shown = isRequest ? type.replace(" | null", "") + usual + (schema.required?.includes(name) ? ", required" : "") : type;
    return row(name, shown, field.description ?? "");
  });
}

function shortened(_, value) {
  if (typeof value === "string" && value.length > LONGEST_TEXT) return `${value.slice(0, LONGEST_TEXT)}…`;
  return Array.isArray(value) && value.length > LONGEST_LIST ? [...value.slice(0, LONGEST_LIST), "…"] : value;
}

async function described(response) {
  const headers = [...response.headers].filter(([name]) => /^(x-(?!content)|content-type)/.test(name)).map((pair) => pair.join(": "));
  const lines = [`${response.status} ${response.statusText}`, ...headers, ""].join("\n");
  if (response.headers.get("content-type") === "application/json") return [`${lines}\n${JSON.stringify(await response.json(), shortened, 2)}`];
  const file = await response.blob(), download = /filename="(.*)"/.exec(response.headers.get("content-disposition"))?.[1] ?? "answer";
  return [lines, "\n", element("a", { href: URL.createObjectURL(file), download }, `${download} (${file.size} bytes)`)];
}

function example(method, path, { curl, fields = {} }, request) {
  const output = element("pre", { role: "status" });
  const inputs = Object.entries(fields).map(([name, value]) => element("label", {}, name, element("textarea", { name, value, rows: value.length > LONGEST_TEXT ? 2 : 1, spellcheck: false })));
  for (const name of request?.required ?? []) {
    if (!(name in fields)) inputs.push(element("label", {}, name, element("input", { name, type: "file", required: true })));
  }
  async function onsubmit(event) {
    event.preventDefault();
    output.textContent = "Waiting…";
    const answer = fetch(path, { method, body: method === "POST" ? new FormData(event.target) : undefined });
    output.replaceChildren(...await answer.then(described, () => ["The server does not answer."]));
  }
  return [
    element("h3", {}, "Example"),
    element("pre", {}, curl.replace(/http:\/\/[^/\s]+/, location.origin)),
    element("form", { onsubmit }, ...inputs, element("button", { className: "primary" }, "Run"), output),
  ];
}

for (const [path, methods] of Object.entries(spec.paths)) {
  for (const [verb, { description, parameters = [], requestBody, responses, "x-example": usage }] of Object.entries(methods)) {
    const method = verb.toUpperCase(), id = path.split("/").pop(), named = new Set(), request = schemaOf(requestBody);
    const tables = [
      ...table("Form fields", fieldRows(request, named, true)),
      ...table("Query", parameters.map((each) => row(each.name, typeOf(each.schema, named), each.description ?? ""))),
      ...table("Answer", fieldRows(schemaOf(responses[200]), named)),
      ...table("Headers", Object.entries(responses[200].headers ?? {}).map(([name, each]) => row(name, each.schema.type, each.description))),
    ];
    for (const name of named) { // which grows meanwhile
      tables.push(element("details", {}, element("summary", {}, name), element("table", {}, ...fieldRows(spec.components.schemas[name], named))));
    }
    byId("contents").append(element("a", { href: `#${id}` }, path));
    byId("endpoints").append(element("section", { id, className: "card" },
      element("h2", {}, `${method} ${path}`), element("p", {}, description), ...(usage ? example(method, path, usage, request) : []), ...tables,
      ...table("Status", Object.entries(responses).map(([status, each]) => row(status, null, each.description)))));
  }
}
