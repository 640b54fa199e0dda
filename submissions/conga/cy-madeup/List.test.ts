import { beforeEach, expect, it } from "vitest";
import { List } from "./List.ts";

let planets: List<string>;

beforeEach(() => {
    planets = new List();
    ["Venus", "Earth", "Mars"].forEach((planet) => planets.append(planet));
});

it.each([
    ["Venus", true, "=Venus=Moon=Earth=Mars", 4],
    ["Earth", true, "=Venus=Earth=Moon=Mars", 4],
    ["Mars", true, "=Venus=Earth=Mars=Moon", 4],
    ["Pluto", false, "=Venus=Earth=Mars", 3],
])("insertAfter %s", (target, found, text, size) => {
    expect([planets.insertAfter(target, "Moon"), String(planets), planets.getSize()]).toEqual([found, text, size]);
});

it.each([
    ["Venus", true, "=Sun=Venus=Earth=Mars", 4],
    ["Earth", true, "=Venus=Sun=Earth=Mars", 4],
    ["Mars", true, "=Venus=Earth=Sun=Mars", 4],
    ["Pluto", false, "=Venus=Earth=Mars", 3],
])("insertBefore %s", (target, found, text, size) => {
    expect([planets.insertBefore(target, "Sun"), String(planets), planets.getSize()]).toEqual([found, text, size]);
});

it("toString gives every planet arms", () => {
    expect(String(planets)).toEqual("=Venus=Earth=Mars");
});
