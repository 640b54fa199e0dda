// The Emoji Carousel. README.md says what to write.
import { stdout } from "node:process";

stdout.write("The carousel is not written yet.\n");
