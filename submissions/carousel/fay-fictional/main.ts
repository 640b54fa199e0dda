import * as fs from "fs";
import * as readline from "readline";
import { large, small } from "./art.ts";
import { DoublyLinkedList } from "./list.ts";

const io = readline.createInterface(process.stdin, process.stdout);
const file: { class: string; emojis: object }[] = JSON.parse(fs.readFileSync("./emojis.json").toString());
const list = new DoublyLinkedList();

// Says something, and goes back to the menu a second later.
function done(message: string): void {
    console.log(message);
    setTimeout(menu, 1000);
}

// Searches the file for a name.
function search(wanted: string): string[] | null {
    for (const section of file) {
        for (const pair of Object.entries(section.emojis)) {
            if (pair[0] === wanted) return [...pair, section.class];
        }
    }
    return null;
}

// Asks where the emoji goes.
function place(data: string[]): void {
    io.question("Left or right of the current one? (left/right) ", (text) => {
        const side = text.toLowerCase();
        if (side !== "left" && side !== "right") return done("That side does not exist.");
        list.addBefore(side === "left" ? list.getCurrent() : list.getCurrent().getNext(), data);
        done("Added!");
    });
}

// The ADD command.
function add(): void {
    if (list.count >= DoublyLinkedList.CAPACITY) return done("You cannot add emojis! Carousel is Full.");
    io.question("Name an emoji: ", (text) => {
        const data = search(text.toLowerCase());
        if (!data) return done("Emoji not found.");
        if (list.count) return place(data);
        list.addBefore(null, data);
        done("Added!");
    });
}

// The INFO command.
function info(): void {
    ["Name", "Symbol", "Class"].forEach((label, i) => console.log(label + ": " + list.getCurrent().getData()[i]));
    setTimeout(() => io.question("Press any key to move on...", menu), 1000);
}

// Reacts to a menu choice.
function handle(choice: string): void {
    if (choice === "Q") return io.close();
    if (choice === "ADD") return add();
    if (choice === "INFO" && list.count) return info();
    if (choice === "DEL" && list.count) {
        list.removeCurrent();
        return done("Removed!");
    }
    if (list.count < 2 || !["L", "R"].includes(choice)) return done("Unknown command.");
    list.current = choice === "L" ? list.getCurrent().getPrev() : list.getCurrent().getNext();
    done("Moving...");
}

// Draws the screen and waits for a choice.
function menu(): void {
    process.stdout.write("\x1bc");
    const n = list.getCurrent();
    if (list.count === 1) console.log(small(n.data[1]));
    if (list.count > 1) console.log(large(n.prev.data[1], n.data[1], n.next.data[1]) + "\nL : Left\nR : Right");
    console.log("ADD : Add an emoji");
    if (list.count) console.log("DEL : Delete it\nINFO : Information");
    console.log("Q : Quit");
    io.question(">> ", (text) => handle(text.trim().toUpperCase()));
}

menu();
